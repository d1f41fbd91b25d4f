// to_upper: turns a string's small letters into capitals, in place.
//   in:  x0 = the address of the text
//   out: nothing
        .equ    CASE_GAP, 'a' - 'A'
        text    .req x0
        char    .req w1

        .global to_upper
to_upper:
.Lnext:
        ldrb    char, [text], #1
        cbz     char, .Ldone
        cmp     char, #'a'              // leave all but a to z alone
        b.lo    .Lnext
        cmp     char, #'z'
        b.hi    .Lnext
        sub     char, char, #CASE_GAP
        strb    char, [text, #-1]       // text has already moved on
        b       .Lnext
.Ldone:
        ret
