// add_ten: adds ten numbers.
//   in:  w0 to w7 = a to h, and on the stack i and j
//   out: w0 = their sum
        .equ    SLOT, 8                 // the bytes that an argument takes on the stack
        sum     .req w0
        item    .req w1                 // free once b has been added

        .global add_ten
add_ten:
        add     sum, w0, w1
        add     sum, sum, w2
        add     sum, sum, w3
        add     sum, sum, w4
        add     sum, sum, w5
        add     sum, sum, w6
        add     sum, sum, w7
        ldr     item, [sp]              // i
        add     sum, sum, item
        ldr     item, [sp, #SLOT]       // j
        add     sum, sum, item
        ret
