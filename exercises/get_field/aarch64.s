// get_field: picks a run of bits out of a word.
//   in:  w0 = value, w1 = the field's lowest bit, w2 = its width, from 1 to 32
//   out: w0 = the field, moved down to bit 0
// The mask is made by shifting right, since (1 << width) - 1 fails for a width of 32.
        .equ    WORD_BITS, 32
        .equ    ALL_ONES, 0xffffffff
        value   .req w0
        lowest  .req w1
        width   .req w2
        mask    .req w3
        spare   .req w4                 // how many bits are not in the field

        .global get_field
get_field:
        mov     spare, #WORD_BITS
        sub     spare, spare, width
        mov     mask, #ALL_ONES
        lsr     mask, mask, spare       // leaves a one for each bit of the field
        lsr     value, value, lowest
        and     w0, value, mask
        ret
