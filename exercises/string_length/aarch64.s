// string_length: counts the bytes before a string's zero.
//   in:  x0 = the address of the text
//   out: w0 = its length
        text    .req x0
        length  .req x1
        char    .req w2

        .global string_length
string_length:
        mov     length, #0
.Lnext:
        ldrb    char, [text, length]
        cbz     char, .Ldone            // the zero is not counted
        add     length, length, #1
        b       .Lnext
.Ldone:
        mov     x0, length
        ret
