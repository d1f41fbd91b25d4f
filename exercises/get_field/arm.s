@ get_field: picks a run of bits out of a word.
@   in:  r0 = value, r1 = the field's lowest bit, r2 = its width, from 1 to 32
@   out: r0 = the field, moved down to bit 0
        .syntax unified
        .equ    WORD_BITS, 32
        .equ    ALL_ONES, 0xffffffff
        value   .req r0
        lowest  .req r1
        width   .req r2
        mask    .req r3
        spare   .req r12                @ how many bits are not in the field

        .global get_field
get_field:
        rsb     spare, width, #WORD_BITS
        mov     mask, #ALL_ONES
        lsr     mask, mask, spare       @ leaves a one for each bit of the field
        lsr     value, value, lowest
        and     r0, value, mask
        bx      lr
