@ weighted_sum: the price of a basket of fruit.
@   in:  r0 = apples, r1 = pears, r2 = melons
@   out: r0 = the price in cents
        .syntax unified
        .equ    APPLE_SHIFT, 3          @ 8 cents
        .equ    PEAR_CENTS, 35
        .equ    MELON_SHIFT, 7          @ 128 cents
        .equ    BASKET_CENTS, 15

        .global weighted_sum
weighted_sum:
        lsl     r0, r0, #APPLE_SHIFT    @ turn each count into its price
        mov     r3, #PEAR_CENTS         @ mul takes no immediate
        mul     r1, r1, r3
        lsl     r2, r2, #MELON_SHIFT
        add     r0, r0, r1
        add     r0, r0, r2
        add     r0, r0, #BASKET_CENTS
        bx      lr
