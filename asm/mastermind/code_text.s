@ Codes to and from text.

        .include "mastermind.inc"

        .section .rodata
color_letters:
        .ascii  "RGBYWPOC"              @ orange and cyan, for builds with more colors

@ print_code
@   in: r0 = code, r1 = text to put between its letters
function print_code
        code    .req r4
        between .req r5
        peg     .req r6
        push    {code, between, peg, lr}
        mov     code, r0
        mov     between, r1
        mov     peg, #0
.Lprint_peg:
        ldrb    r0, [code, peg]
        ldr     r1, =color_letters
        ldrb    r0, [r1, r0]
        bl      print_char
        add     peg, peg, #1
        cmp     peg, #PEGS
        beq     .Lcode_printed
        mov     r0, between
        bl      print_string
        b       .Lprint_peg
.Lcode_printed:
        pop     {code, between, peg, pc}
end print_code, code, between, peg

function print_secret
        ldr     r0, =secret
        string  r1, ", "
        b       print_code
end print_secret

@ print_colors: the letter of each color, and a space after each.
function print_colors
        color   .req r4
        push    {color, lr}
        mov     color, #0
.Lnext_color:
        ldr     r1, =color_letters
        ldrb    r0, [r1, color]
        bl      print_char
        print   " "
        add     color, color, #1
        cmp     color, #COLORS
        blo     .Lnext_color
        pop     {color, pc}
end print_colors, color

@ parse_code: takes letters in either case or digits, and skips spaces and commas.
@   in:  r0 = text, r1 = its length, r2 = where to put the code
@   out: r0 = 1, or 0 if it was refused with an explanation
function parse_code
        code    .req r4
        text    .req r5
        peg     .req r6
        left    .req r7
        color   .req r8
        push    {r4-r8, lr}
        mov     text, r0
        mov     left, r1
        mov     code, r2
        mov     peg, #0
        cmp     left, #LINE_MAX
        bhi     .Ltoo_long
.Lnext_char:
        subs    left, left, #1
        blo     .Lparsed
        ldrb    r0, [text], #1
        cmp     r0, #' '
        cmpne   r0, #'\t'
        cmpne   r0, #','
        beq     .Lnext_char
        sub     color, r0, #'1'
        cmp     color, #COLORS
        blo     .Lcolor_found
        bic     r0, r0, #LOWER_CASE
        ldr     r1, =color_letters
        mov     color, #COLORS
.Lnext_letter:
        subs    color, color, #1
        blo     .Lno_color
        ldrb    r2, [r1, color]
        cmp     r0, r2
        bne     .Lnext_letter
.Lcolor_found:
        cmp     peg, #PEGS
        strblo  color, [code, peg]
        add     peg, peg, #1
        b       .Lnext_char

.Lparsed:
        cmp     peg, #PEGS
        moveq   r0, #1
        beq     .Lreturn
        print   "That is "
        mov     r0, peg
        string  r1, " color. "
        string  r2, " colors. "
        bl      print_count
        b       .Lexplain
.Ltoo_long:
        print   "That is too long. "
        b       .Lexplain
.Lno_color:
        print   "That holds something that is no color. "
.Lexplain:
        print   "A code is "
        mov     r0, #PEGS
        bl      print_number
        print   " colors from "
        bl      print_colors
        print   "(or 1 to "
        mov     r0, #COLORS
        bl      print_number
        print   ").\n"
        mov     r0, #0
.Lreturn:
        pop     {r4-r8, pc}
end parse_code, code, text, peg, left, color
