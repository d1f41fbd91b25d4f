@ saturating_add: adds two unsigned numbers, and stops at the largest.
@   in:  r0 = a, r1 = b
@   out: r0 = a + b, or LARGEST if that does not fit
        .syntax unified
        .equ    LARGEST, 0xffffffff

        .global saturating_add
saturating_add:
        adds    r0, r0, r1
        movcs   r0, #LARGEST            @ a carry means that the sum wrapped round
        bx      lr
