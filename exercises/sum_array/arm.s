@ sum_array: adds up an array of words.
@   in:  r0 = the address of the items, r1 = how many
@   out: r0 = their sum, which is 0 if there are none
        .syntax unified
        .equ    WORD, 4
        items   .req r0
        count   .req r1
        sum     .req r2
        item    .req r3

        .global sum_array
sum_array:
        mov     sum, #0
        cmp     count, #0
        beq     .Ldone                  @ an empty array has nothing to load
.Lnext:
        ldr     item, [items], #WORD
        add     sum, sum, item
        subs    count, count, #1
        bne     .Lnext
.Ldone:
        mov     r0, sum
        bx      lr
