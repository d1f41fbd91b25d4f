// parse_number: reads a decimal number.
//   in:  x0 = the address of the text: an optional minus, and then digits
//   out: w0 = the number
        .equ    BASE, 10
        text    .req x0
        number  .req w1
        char    .req w2
        sign    .req w3                 // 1 or -1
        base    .req w4

        .global parse_number
parse_number:
        mov     number, #0
        mov     base, #BASE
        mov     sign, #1
        ldrb    char, [text]
        cmp     char, #'-'
        b.ne    .Lnext
        neg     sign, sign
        add     text, text, #1          // step over the minus
.Lnext:
        ldrb    char, [text], #1
        cbz     char, .Ldone
        sub     char, char, #'0'        // from a digit's code to its value
        madd    number, number, base, char
        b       .Lnext
.Ldone:
        mul     w0, number, sign
        ret
