@ parse_number: reads a decimal number.
@   in:  r0 = the address of the text: an optional minus, and then digits
@   out: r0 = the number
        .syntax unified
        .equ    BASE, 10
        text    .req r0
        number  .req r1
        char    .req r2
        sign    .req r3                 @ 1 or -1
        base    .req r12

        .global parse_number
parse_number:
        mov     number, #0
        mov     base, #BASE
        mov     sign, #1
        ldrb    char, [text]
        cmp     char, #'-'
        negeq   sign, sign
        addeq   text, text, #1          @ step over the minus
.Lnext:
        ldrb    char, [text], #1
        cmp     char, #0
        beq     .Ldone
        sub     char, char, #'0'        @ from a digit's code to its value
        mla     number, number, base, char
        b       .Lnext
.Ldone:
        mul     r0, number, sign
        bx      lr
