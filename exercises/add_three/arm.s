@ add_three
@   in:  r0 = a, r1 = b, r2 = c
@   out: r0 = a + b + c
        .syntax unified
        .global add_three
add_three:
        add     r0, r0, r1
        add     r0, r0, r2
        bx      lr
