@ sum_of_squares: adds up what `square` gives for each item of an array.
@   in:  r0 = the address of the items, r1 = how many
@   out: r0 = the sum, which is 0 if there are none
        .syntax unified
        .equ    WORD, 4
        items   .req r4                 @ callee-saved, so that they outlast each call
        count   .req r5
        sum     .req r6

        .global sum_of_squares
sum_of_squares:
        push    {items, count, sum, lr}
        mov     items, r0
        mov     count, r1
        mov     sum, #0
        cmp     count, #0
        beq     .Ldone
.Lnext:
        ldr     r0, [items], #WORD
        bl      square
        add     sum, sum, r0
        subs    count, count, #1
        bne     .Lnext
.Ldone:
        mov     r0, sum
        pop     {items, count, sum, lr}
        bx      lr
