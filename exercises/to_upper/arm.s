@ to_upper: turns a string's small letters into capitals, in place.
@   in:  r0 = the address of the text
@   out: nothing
        .syntax unified
        .equ    CASE_GAP, 'a' - 'A'
        text    .req r0
        char    .req r1

        .global to_upper
to_upper:
.Lnext:
        ldrb    char, [text], #1
        cmp     char, #0
        beq     .Ldone
        cmp     char, #'a'              @ leave all but a to z alone
        blo     .Lnext
        cmp     char, #'z'
        bhi     .Lnext
        sub     char, char, #CASE_GAP
        strb    char, [text, #-1]       @ text has already moved on
        b       .Lnext
.Ldone:
        bx      lr
