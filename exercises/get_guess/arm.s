        .syntax unified
        .equ    PEGS, 4
        .equ    COLORS, 6
        .equ    LOWER_CASE, 0x20        @ the bit that a capital lacks
        .equ    NO_COLOR, -1            @ a result that no color or count can be

@ get_guess: asks until a line is a valid guess.
@   in: r0 = where to put it
        .global get_guess
get_guess:
        guess   .req r4
        push    {guess, lr}
        mov     guess, r0
.Lask:
        ldr     r0, =prompt
        bl      printf
        mov     r0, guess
        bl      read_code
        cmp     r0, #PEGS
        beq     .Lanswered
        bl      explain
        b       .Lask
.Lanswered:
        pop     {guess, pc}
        .unreq  guess

@ read_code: reads a line, and stores its first four colors.
@   in:  r0 = where to put them
@   out: r0 = how many colors the line has, or NO_COLOR
read_code:
        code    .req r4
        count   .req r5
        push    {code, count, r6, lr}   @ r6 keeps sp a multiple of 8
        mov     code, r0
        mov     count, #0
.Lnext_char:
        bl      getchar
        cmp     r0, #'\n'
        beq     .Lline_read
        cmp     r0, #' '
        cmpne   r0, #','
        beq     .Lnext_char
        bl      color_of
        cmp     r0, #NO_COLOR
        beq     .Lskip_line
        cmp     count, #PEGS
        strblo  r0, [code, count]       @ further colors are only counted
        add     count, count, #1
        b       .Lnext_char
.Lskip_line:
        bl      getchar
        cmp     r0, #'\n'
        bgt     .Lskip_line             @ the end of input is -1, so it stops this too
        mov     count, #NO_COLOR
.Lline_read:
        mov     r0, count
        pop     {code, count, r6, pc}
        .unreq  code
        .unreq  count

@ color_of
@   in:  r0 = a character
@   out: r0 = the color that it names, or NO_COLOR
color_of:
        color   .req r1
        names   .req r2
        sub     color, r0, #'1'
        cmp     color, #COLORS
        blo     .Lnamed                 @ unsigned, so what is below '1' is too large
        bic     r0, r0, #LOWER_CASE
        ldr     names, =letters
        mov     color, #0
.Lnext_letter:
        ldrb    r3, [names, color]
        cmp     r3, r0
        beq     .Lnamed
        add     color, color, #1
        cmp     color, #COLORS
        bne     .Lnext_letter
        mov     color, #NO_COLOR
.Lnamed:
        mov     r0, color
        bx      lr
        .unreq  color
        .unreq  names

@ explain: says why a line is no guess.
@   in: r0 = how many colors it has, or NO_COLOR
explain:
        count   .req r1                 @ where printf looks for its %d
        push    {r4, lr}
        mov     count, r0
        ldr     r0, =many_colors
        cmp     count, #1
        ldreq   r0, =one_color
        cmp     count, #NO_COLOR
        ldreq   r0, =no_color
        bl      printf
        ldr     r0, =rule
        bl      printf
        pop     {r4, pc}
        .unreq  count

        .section .rodata
letters:
        .asciz  "RGBYWP"
prompt:
        .asciz  "Your guess?\n"
one_color:
        .asciz  "That is 1 color. "
many_colors:
        .asciz  "That is %d colors. "
no_color:
        .asciz  "That holds something that is no color. "
rule:
        .asciz  "A code is 4 colors from R G B Y W P (or 1 to 6).\n"
