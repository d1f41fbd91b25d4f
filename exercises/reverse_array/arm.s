@ reverse_array: reverses an array of words, in place.
@   in:  r0 = the address of the items, r1 = how many
@   out: nothing
        .syntax unified
        .equ    WORD, 4
        .equ    WORD_SHIFT, 2
        left    .req r0
        right   .req r1
        first   .req r2
        last    .req r3

        .global reverse_array
reverse_array:
        add     right, left, r1, lsl #WORD_SHIFT
        sub     right, right, #WORD     @ the last item starts one word before the end
.Lnext:
        cmp     left, right
        bhs     .Ldone                  @ the pointers have met or crossed
        ldr     first, [left]
        ldr     last, [right]
        str     last, [left], #WORD     @ swap, and move both inwards
        str     first, [right], #-WORD
        b       .Lnext
.Ldone:
        bx      lr
