@ string_length: counts the bytes before a string's zero.
@   in:  r0 = the address of the text
@   out: r0 = its length
        .syntax unified
        text    .req r0
        length  .req r1
        char    .req r2

        .global string_length
string_length:
        mov     length, #0
.Lnext:
        ldrb    char, [text, length]
        cmp     char, #0
        beq     .Ldone                  @ the zero is not counted
        add     length, length, #1
        b       .Lnext
.Ldone:
        mov     r0, length
        bx      lr
