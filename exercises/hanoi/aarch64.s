// hanoi: moves a tower of discs, by calling `move` for each step.
//   in:  w0 = discs, w1 = from, w2 = to, w3 = spare
//   out: nothing
        .equ    PAIR, 16                // the bytes that two saved registers take
        others  .req w19                // the discs on top of the largest
        from    .req w20
        to      .req w21
        spare   .req w22

        .global hanoi
hanoi:
        cbz     w0, .Ldone
        str     x30, [sp, #-PAIR]!      // a whole pair keeps sp a multiple of 16
        stp     x19, x20, [sp, #-PAIR]!
        stp     x21, x22, [sp, #-PAIR]!
        sub     others, w0, #1
        mov     from, w1
        mov     to, w2
        mov     spare, w3

        mov     w0, others              // clear the others away; w1 still holds from
        mov     w2, spare
        mov     w3, to
        bl      hanoi

        mov     w0, from                // move the largest
        mov     w1, to
        bl      move

        mov     w0, others              // put the others back on top of it
        mov     w1, spare
        mov     w2, to
        mov     w3, from
        bl      hanoi
        ldp     x21, x22, [sp], #PAIR
        ldp     x19, x20, [sp], #PAIR
        ldr     x30, [sp], #PAIR
.Ldone:
        ret
