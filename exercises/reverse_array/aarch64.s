// reverse_array: reverses an array of words, in place.
//   in:  x0 = the address of the items, w1 = how many
//   out: nothing
        .equ    WORD, 4
        .equ    WORD_SHIFT, 2
        left    .req x0
        right   .req x1
        first   .req w2
        last    .req w3

        .global reverse_array
reverse_array:
        add     right, left, w1, uxtw #WORD_SHIFT
        sub     right, right, #WORD     // the last item starts one word before the end
.Lnext:
        cmp     left, right
        b.hs    .Ldone                  // the pointers have met or crossed
        ldr     first, [left]
        ldr     last, [right]
        str     last, [left], #WORD     // swap, and move both inwards
        str     first, [right], #-WORD
        b       .Lnext
.Ldone:
        ret
