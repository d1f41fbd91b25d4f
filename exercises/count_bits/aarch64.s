// count_bits: counts the bits that are 1.
//   in:  w0 = value
//   out: w0 = the count, from 0 to 32
        value   .req w0
        count   .req w1
        lowest  .req w2

        .global count_bits
count_bits:
        mov     count, #0
.Lnext:
        and     lowest, value, #1
        add     count, count, lowest
        lsr     value, value, #1        // zeros come in, so the ones run out
        cbnz    value, .Lnext
        mov     w0, count
        ret
