// sum_array: adds up an array of words.
//   in:  x0 = the address of the items, w1 = how many
//   out: w0 = their sum, which is 0 if there are none
        .equ    WORD, 4
        items   .req x0
        count   .req w1
        sum     .req w2
        item    .req w3

        .global sum_array
sum_array:
        mov     sum, #0
        cbz     count, .Ldone           // an empty array has nothing to load
.Lnext:
        ldr     item, [items], #WORD
        add     sum, sum, item
        subs    count, count, #1
        b.ne    .Lnext
.Ldone:
        mov     w0, sum
        ret
