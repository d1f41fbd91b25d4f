        .equ    PEGS, 4
        .equ    COLORS, 6
        .equ    LOWER_CASE, 0x20        // the bit that a capital lacks
        .equ    NO_COLOR, -1            // a result that no color or count can be

// get_guess: asks until a line is a valid guess.
//   in: x0 = where to put it
        .global get_guess
get_guess:
        guess   .req x19
        stp     guess, lr, [sp, #-16]!
        mov     guess, x0
.Lask:
        adr     x0, prompt
        bl      printf
        mov     x0, guess
        bl      read_code
        cmp     w0, #PEGS
        b.eq    .Lanswered
        bl      explain
        b       .Lask
.Lanswered:
        ldp     guess, lr, [sp], #16
        ret
        .unreq  guess

// read_code: reads a line, and stores its first four colors.
//   in:  x0 = where to put them
//   out: w0 = how many colors the line has, or NO_COLOR
read_code:
        code    .req x19
        count   .req x20
        stp     code, count, [sp, #-32]!
        str     lr, [sp, #16]
        mov     code, x0
        mov     count, #0
.Lnext_char:
        bl      getchar
        cmp     w0, #'\n'
        b.eq    .Lline_read
        cmp     w0, #' '
        b.eq    .Lnext_char
        cmp     w0, #','
        b.eq    .Lnext_char
        bl      color_of
        cmp     w0, #NO_COLOR
        b.eq    .Lskip_line
        cmp     count, #PEGS
        b.hs    .Lcount                 // further colors are only counted
        strb    w0, [code, count]
.Lcount:
        add     count, count, #1
        b       .Lnext_char
.Lskip_line:
        bl      getchar
        cmp     w0, #'\n'
        b.gt    .Lskip_line             // the end of input is -1, so it stops this too
        mov     count, #NO_COLOR
.Lline_read:
        mov     x0, count
        ldr     lr, [sp, #16]
        ldp     code, count, [sp], #32
        ret
        .unreq  code
        .unreq  count

// color_of
//   in:  w0 = a character
//   out: w0 = the color that it names, or NO_COLOR
color_of:
        color   .req w1
        names   .req x2
        sub     color, w0, #'1'
        cmp     color, #COLORS
        b.lo    .Lnamed                 // unsigned, so what is below '1' is too large
        and     w0, w0, #~LOWER_CASE
        adr     names, letters
        mov     color, #0
.Lnext_letter:
        ldrb    w3, [names, color, uxtw]
        cmp     w3, w0
        b.eq    .Lnamed
        add     color, color, #1
        cmp     color, #COLORS
        b.ne    .Lnext_letter
        mov     color, #NO_COLOR
.Lnamed:
        mov     w0, color
        ret
        .unreq  color
        .unreq  names

// explain: says why a line is no guess.
//   in: w0 = how many colors it has, or NO_COLOR
explain:
        count   .req w1                 // where printf looks for its %d
        str     lr, [sp, #-16]!
        mov     count, w0
        adr     x0, no_color
        cmp     count, #NO_COLOR
        b.eq    .Lchosen
        adr     x0, one_color
        cmp     count, #1
        b.eq    .Lchosen
        adr     x0, many_colors
.Lchosen:
        bl      printf
        adr     x0, rule
        bl      printf
        ldr     lr, [sp], #16
        ret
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
