@ Strings and numbers.

        .include "armcade.inc"

        .equ    NUMBER_MAX, 0x1000000

@ string_length
@   in:  r0 = text that ends in a zero byte
@   out: r0 = the same text, r1 = its length
function string_length
        mov     r1, #0
.Lmeasure:
        ldrb    r2, [r0, r1]
        cmp     r2, #0
        bxeq    lr
        add     r1, r1, #1
        b       .Lmeasure
end string_length

@ strings_equal
@   in:  r0, r1 = texts that end in a zero byte
@   out: r0 = 1 if they are the same, else 0
function strings_equal
        ldrb    r2, [r0], #1
        ldrb    r3, [r1], #1
        cmp     r2, r3
        movne   r0, #0
        bxne    lr
        cmp     r2, #0
        bne     strings_equal
        mov     r0, #1
        bx      lr
end strings_equal

@ copy_string
@   in: r0 = destination, with room for a zero byte after the text
@       r1 = text, r2 = its length
function copy_string
        mov     r3, #0
.Lcopy:
        strb    r3, [r0, r2]
        subs    r2, r2, #1
        bxlo    lr
        ldrb    r3, [r1, r2]
        b       .Lcopy
end copy_string

@ parse_number
@   in:  r0 = a line from read_line, r1 = its length
@   out: r0 = its decimal value (0 if empty), or -1 if it is not a number or too big
function parse_number
        value   .req r2
        mov     value, #0
        cmp     r1, #LINE_MAX
        bhi     .Lno_number
.Lnext_digit:
        subs    r1, r1, #1
        movlo   r0, value
        bxlo    lr
        ldrb    r3, [r0], #1
        sub     r3, r3, #'0'
        add     value, value, value, lsl #2
        add     value, r3, value, lsl #1 @ value * 10 + digit
        cmp     r3, #9                  @ unsigned, so bytes below '0' are too high as well
        cmpls   value, #NUMBER_MAX
        bls     .Lnext_digit
.Lno_number:
        mov     r0, #-1
        bx      lr
end parse_number, value
