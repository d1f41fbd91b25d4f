@ larger: the larger of two signed numbers.
@   in:  r0 = a, r1 = b
@   out: r0 = the larger
        .syntax unified
        .global larger
larger:
        cmp     r0, r1
        movlt   r0, r1                  @ otherwise a is already in place
        bx      lr
