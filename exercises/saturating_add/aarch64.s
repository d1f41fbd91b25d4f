// saturating_add: adds two unsigned numbers, and stops at the largest.
//   in:  w0 = a, w1 = b
//   out: w0 = a + b, or LARGEST if that does not fit
        .equ    LARGEST, 0xffffffff

        .global saturating_add
saturating_add:
        mov     w2, #LARGEST
        adds    w0, w0, w1
        csel    w0, w2, w0, cs          // a carry means that the sum wrapped round
        ret
