        .equ    PEGS, 4
        .equ    COLORS, 6

// generate_key: makes a random code. Colors may repeat.
//   in: x0 = where to put it
        .global generate_key
generate_key:
        next    .req x19                // random_below leaves these two alone
        left    .req x20
        stp     next, left, [sp, #-32]!
        str     lr, [sp, #16]
        mov     next, x0
        mov     left, #PEGS
.Lnext_peg:
        mov     w0, #COLORS
        bl      random_below
        strb    w0, [next], #1
        subs    left, left, #1
        b.ne    .Lnext_peg
        ldr     lr, [sp, #16]
        ldp     next, left, [sp], #32
        ret
