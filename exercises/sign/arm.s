@ sign: tells which side of zero a number is on.
@   in:  r0 = n
@   out: r0 = -1, 0 or 1
        .syntax unified
        .global sign
sign:
        cmp     r0, #0
        blt     .Lnegative
        bgt     .Lpositive
        bx      lr                      @ zero is its own sign
.Lnegative:
        mov     r0, #-1
        bx      lr
.Lpositive:
        mov     r0, #1
        bx      lr
