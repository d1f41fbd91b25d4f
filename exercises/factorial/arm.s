@ factorial: multiplies the numbers from n down to 1.
@   in:  r0 = n, from 0 to 12
@   out: r0 = the product, which is 1 if n is 0
        .syntax unified
        product .req r0
        factor  .req r1

        .global factorial
factorial:
        mov     factor, r0
        mov     product, #1
        cmp     factor, #0
        beq     .Ldone                  @ the loop would count down past zero
.Lnext:
        mul     product, product, factor
        subs    factor, factor, #1
        bne     .Lnext
.Ldone:
        bx      lr
