        .syntax unified
        .equ    PEGS, 4
        .equ    COLORS, 6

@ generate_key: makes a random code. Colors may repeat.
@   in: r0 = where to put it
        .global generate_key
generate_key:
        next    .req r4                 @ random_below leaves these two alone
        left    .req r5
        push    {next, left, r6, lr}    @ r6 keeps sp a multiple of 8
        mov     next, r0
        mov     left, #PEGS
.Lnext_peg:
        mov     r0, #COLORS
        bl      random_below
        strb    r0, [next], #1
        subs    left, left, #1
        bne     .Lnext_peg
        pop     {next, left, r6, pc}
