// weighted_sum: the price of a basket of fruit.
//   in:  w0 = apples, w1 = pears, w2 = melons
//   out: w0 = the price in cents
        .equ    APPLE_SHIFT, 3          // 8 cents
        .equ    PEAR_CENTS, 35
        .equ    MELON_SHIFT, 7          // 128 cents
        .equ    BASKET_CENTS, 15

        .global weighted_sum
weighted_sum:
        lsl     w0, w0, #APPLE_SHIFT    // turn each count into its price
        mov     w3, #PEAR_CENTS         // mul takes no immediate
        mul     w1, w1, w3
        lsl     w2, w2, #MELON_SHIFT
        add     w0, w0, w1
        add     w0, w0, w2
        add     w0, w0, #BASKET_CENTS
        ret
