@ count_bits: counts the bits that are 1.
@   in:  r0 = value
@   out: r0 = the count, from 0 to 32
        .syntax unified
        value   .req r0
        count   .req r1
        lowest  .req r2

        .global count_bits
count_bits:
        mov     count, #0
.Lnext:
        and     lowest, value, #1
        add     count, count, lowest
        lsr     value, value, #1        @ zeros come in, so the ones run out
        cmp     value, #0
        bne     .Lnext
        mov     r0, count
        bx      lr
