@ add_ten: adds ten numbers.
@   in:  r0 to r3 = a to d, and on the stack e to j
@   out: r0 = their sum
        .syntax unified
        .equ    SLOT, 4                 @ the bytes that an argument takes on the stack
        sum     .req r0
        item    .req r1                 @ free once b has been added

        .global add_ten
add_ten:
        add     sum, r0, r1
        add     sum, sum, r2
        add     sum, sum, r3
        ldr     item, [sp]              @ e
        add     sum, sum, item
        ldr     item, [sp, #1 * SLOT]   @ f
        add     sum, sum, item
        ldr     item, [sp, #2 * SLOT]   @ g
        add     sum, sum, item
        ldr     item, [sp, #3 * SLOT]   @ h
        add     sum, sum, item
        ldr     item, [sp, #4 * SLOT]   @ i
        add     sum, sum, item
        ldr     item, [sp, #5 * SLOT]   @ j
        add     sum, sum, item
        bx      lr
