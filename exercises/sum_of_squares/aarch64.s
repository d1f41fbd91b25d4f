// sum_of_squares: adds up what `square` gives for each item of an array.
//   in:  x0 = the address of the items, w1 = how many
//   out: w0 = the sum, which is 0 if there are none
        .equ    WORD, 4
        .equ    PAIR, 16                // the bytes that two saved registers take
        items   .req x19                // callee-saved, so that they outlast each call
        count   .req w20
        sum     .req w21

        .global sum_of_squares
sum_of_squares:
        stp     x19, x30, [sp, #-PAIR]!
        stp     x20, x21, [sp, #-PAIR]!
        mov     items, x0
        mov     count, w1
        mov     sum, #0
        cbz     count, .Ldone
.Lnext:
        ldr     w0, [items], #WORD
        bl      square
        add     sum, sum, w0
        subs    count, count, #1
        b.ne    .Lnext
.Ldone:
        mov     w0, sum
        ldp     x20, x21, [sp], #PAIR
        ldp     x19, x30, [sp], #PAIR
        ret
