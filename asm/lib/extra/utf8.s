@ UTF-8, as far as the alphabets need it:
@   U+0000 to U+007F   0xxxxxxx
@   U+0080 to U+07FF   110xxxxx 10xxxxxx
@   U+0800 to U+FFFF   1110xxxx 10xxxxxx 10xxxxxx

        .include "alphabet.inc"

        .equ    FOLLOWER, 0x80          @ 10xxxxxx
        .equ    FIRST_OF_TWO, 0xc0
        .equ    FIRST_OF_THREE, 0xe0
        .equ    FIRST_OF_FOUR, 0xf0
        .equ    FOLLOWER_BITS, 6
        .equ    FOLLOWER_MASK, 0x3f
        .equ    TWO_BYTES_FROM, 0x80
        .equ    THREE_BYTES_FROM, 0x800

@ decode_utf8
@   in:  r0 = text
@   out: r0 = its first code point, or -1 for any other bytes
@        r1 = the rest of the text
function decode_utf8
        rest    .req r1
        followers .req r2
        mov     rest, r0
        ldrb    r0, [rest], #1
        cmp     r0, #FOLLOWER
        bxlo    lr
        sub     r3, r0, #FIRST_OF_TWO
        cmp     r3, #FIRST_OF_FOUR - FIRST_OF_TWO @ unsigned: one test for both ends
        bhs     .Lmalformed
        cmp     r0, #FIRST_OF_THREE
        movlo   followers, #1
        movhs   followers, #2
        bic     r0, r0, #FIRST_OF_THREE
.Lfollower:
        ldrb    r3, [rest]
        sub     r3, r3, #FOLLOWER
        cmp     r3, #FOLLOWER_MASK
        bhi     .Lmalformed
        orr     r0, r3, r0, lsl #FOLLOWER_BITS
        add     rest, rest, #1
        subs    followers, followers, #1
        bne     .Lfollower
        bx      lr
.Lmalformed:
        mov     r0, #-1
        bx      lr
end decode_utf8, rest, followers

@ count_characters
@   in:  r0 = text, r1 = its length in bytes
@   out: r0 = how many characters it has
function count_characters
        count   .req r2
        mov     count, #0
.Lnext_byte:
        subs    r1, r1, #1
        blo     .Lcounted
        ldrb    r3, [r0, r1]
        bic     r3, r3, #FOLLOWER_MASK
        cmp     r3, #FOLLOWER
        addne   count, count, #1
        b       .Lnext_byte
.Lcounted:
        mov     r0, count
        bx      lr
end count_characters, count

@ print_utf8
@   in: r0 = code point
function print_utf8
        point   .req r4
        push    {point, lr}
        mov     point, r0
        cmp     point, #TWO_BYTES_FROM
        blo     .Llast_byte
        lsr     r0, point, #FOLLOWER_BITS
        cmp     point, #THREE_BYTES_FROM
        orrlo   r0, r0, #FIRST_OF_TWO
        blo     .Lmiddle_byte
        lsr     r0, point, #2 * FOLLOWER_BITS
        orr     r0, r0, #FIRST_OF_THREE
        bl      print_char
        lsr     r0, point, #FOLLOWER_BITS
        and     r0, r0, #FOLLOWER_MASK
        orr     r0, r0, #FOLLOWER
.Lmiddle_byte:
        bl      print_char
        and     r0, point, #FOLLOWER_MASK
        orr     r0, r0, #FOLLOWER
.Llast_byte:
        bl      print_char
        pop     {point, pc}
end print_utf8, point
