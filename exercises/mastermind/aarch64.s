// Mastermind. The first line of input is the code.

        .equ    PEGS, 4
        .equ    COLORS, 6
        .equ    GUESSES, 10
        .equ    ROW_CORRECT, 4          // a row is four pegs, and then these two counts
        .equ    ROW_MISPLACED, 5
        .equ    ROW_SIZE, 6
        .equ    TALLY_SIZE, 16          // a byte for each color, rounded up for sp
        .equ    LOWER_CASE, 0x20        // the bit that a capital lacks
        .equ    EOF, -1                 // getchar's result at the end of input
        .equ    NO_COLOR, -2            // results that no color or count can be
        .equ    GAVE_UP, -3

// main
//   out: w0 = exit status
        .global main
main:
        row     .req x19                // the first free row of the history
        guesses .req w20
        stp     x19, x20, [sp, #-32]!
        str     lr, [sp, #16]
        adr     x0, secret
        bl      read_code
        adr     row, history
        mov     guesses, #0
.Lturn:
        mov     x0, row
        bl      get_guess
        cmp     w0, #GAVE_UP
        b.eq    .Lreveal
        mov     x0, row
        bl      is_repeat
        cbz     w0, .Lnew_guess
        adr     x0, repeated
        mov     x1, row
        bl      print_code
        b       .Lturn
.Lnew_guess:
        add     guesses, guesses, #1
        mov     x0, row
        bl      score
        mov     x0, row
        mov     w1, guesses
        bl      print_game
        ldrb    w0, [row, #ROW_CORRECT]
        cmp     w0, #PEGS
        b.eq    .Lwon
        add     row, row, #ROW_SIZE
        cmp     guesses, #GUESSES
        b.ne    .Lturn

        adr     x0, out_of_guesses
        bl      printf
.Lreveal:
        adr     x0, reveal
        adr     x1, secret
        bl      print_code
        b       .Lover
.Lwon:
        adr     x0, won_in_one
        adr     x1, won_in_many
        cmp     guesses, #1
        csel    x0, x0, x1, eq
        mov     w1, guesses
        bl      printf
.Lover:
        mov     w0, #0
        ldr     lr, [sp, #16]
        ldp     x19, x20, [sp], #32
        ret
        .unreq  row
        .unreq  guesses

// is_repeat
//   in:  x0 = a row of the history
//   out: w0 = 1 if an earlier row has the same guess, else 0
is_repeat:
        row     .req x19
        earlier .req x20
        stp     row, earlier, [sp, #-32]!
        str     lr, [sp, #16]
        mov     row, x0
        adr     earlier, history
.Lnext_earlier:
        cmp     earlier, row
        b.eq    .Lnot_found
        mov     x0, earlier
        mov     x1, row
        bl      find_correct
        add     earlier, earlier, #ROW_SIZE
        cmp     w0, #PEGS
        b.ne    .Lnext_earlier
        mov     w0, #1
        b       .Lsearched
.Lnot_found:
        mov     w0, #0
.Lsearched:
        ldr     lr, [sp, #16]
        ldp     row, earlier, [sp], #32
        ret
        .unreq  row
        .unreq  earlier

// score: fills in a row's two counts.
//   in: x0 = the row
score:
        row     .req x19
        stp     row, lr, [sp, #-16]!
        mov     row, x0
        adr     x0, secret
        mov     x1, row
        bl      find_correct
        strb    w0, [row, #ROW_CORRECT]
        adr     x0, secret
        mov     x1, row
        bl      find_correct_color
        strb    w0, [row, #ROW_MISPLACED]
        ldp     row, lr, [sp], #16
        ret
        .unreq  row

// find_correct: counts the pegs of the right color in the right place.
//   in:  x0 = code, x1 = guess
//   out: w0 = the count
find_correct:
        code    .req x0
        guess   .req x1
        peg     .req x2
        found   .req w3
        hidden  .req w4                 // the code's color at this peg
        tried   .req w5                 // the guess's
        mov     found, #0
        mov     peg, #0
.Lcompare:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        cinc    found, found, eq
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Lcompare
        mov     w0, found
        ret
        .unreq  code
        .unreq  guess
        .unreq  peg
        .unreq  found
        .unreq  hidden
        .unreq  tried

// find_correct_color: counts the pegs of the right color in the wrong place.
//   in:  x0 = code, x1 = guess
//   out: w0 = the count
// First tally the code's pegs by color, on the stack. Then let the guess's pegs
// use the tally up. Both loops pass over the pegs that are in the right place.
find_correct_color:
        code    .req x0
        guess   .req x1
        peg     .req x2
        found   .req w3
        hidden  .req w4                 // the code's color at this peg
        tried   .req w5                 // the guess's
        spare   .req w6                 // one color's tally
        str     xzr, [sp, #-TALLY_SIZE]!
        mov     peg, #0
.Ltally:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        b.eq    .Ltallied
        ldrb    spare, [sp, hidden, uxtw]
        add     spare, spare, #1
        strb    spare, [sp, hidden, uxtw]
.Ltallied:
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Ltally

        mov     found, #0
        mov     peg, #0
.Lspend:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        b.eq    .Lspent
        ldrb    spare, [sp, tried, uxtw]
        cbz     spare, .Lspent          // none of this color is left
        sub     spare, spare, #1
        strb    spare, [sp, tried, uxtw]
        add     found, found, #1
.Lspent:
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Lspend

        mov     w0, found
        add     sp, sp, #TALLY_SIZE
        ret
        .unreq  code
        .unreq  guess
        .unreq  peg
        .unreq  found
        .unreq  hidden
        .unreq  tried
        .unreq  spare

// get_guess: asks until a line is a valid guess, or the player gives up.
//   in:  x0 = where to put it
//   out: w0 = PEGS, or GAVE_UP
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
        cmp     w0, #GAVE_UP
        b.eq    .Lanswered
        bl      explain
        b       .Lask
.Lanswered:
        ldp     guess, lr, [sp], #16
        ret
        .unreq  guess

// read_code: reads a line, and stores its first four colors.
//   in:  x0 = where to put them
//   out: w0 = how many colors the line has, or NO_COLOR, or GAVE_UP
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
        cmp     w0, #EOF
        b.eq    .Lgave_up
        cmp     w0, #'!'
        b.eq    .Lgave_up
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
.Lgave_up:
        mov     count, #GAVE_UP
        b       .Lline_read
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

// print_game: shows a guess and its score.
//   in: x0 = its row, w1 = its number
print_game:
        row     .req x19
        stp     row, lr, [sp, #-16]!
        mov     row, x0
        adr     x0, heading
        bl      printf                  // the number is in w1 already
        adr     x0, pegs
        mov     x1, row
        bl      print_code
        adr     x0, right_place
        ldrb    w1, [row, #ROW_CORRECT]
        bl      printf
        adr     x0, wrong_place
        ldrb    w1, [row, #ROW_MISPLACED]
        bl      printf
        ldp     row, lr, [sp], #16
        ret
        .unreq  row

// print_code: prints a message that has a code's letters in it.
//   in: x0 = a format with four %c, x1 = code
print_code:
        code    .req x9
        names   .req x10
        mov     code, x1
        adr     names, letters
        ldrb    w1, [code]
        ldrb    w1, [names, x1]
        ldrb    w2, [code, #1]
        ldrb    w2, [names, x2]
        ldrb    w3, [code, #2]
        ldrb    w3, [names, x3]
        ldrb    w4, [code, #3]
        ldrb    w4, [names, x4]
        b       printf                  // which returns to our caller
        .unreq  code
        .unreq  names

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
heading:
        .asciz  "Guess %d: "
pegs:
        .asciz  "%c %c %c %c\n"
right_place:
        .asciz  "%d correct color(s) in the correct location\n"
wrong_place:
        .asciz  "%d correct color(s) in the wrong location\n"
repeated:
        .asciz  "You already guessed %c %c %c %c. Try another code.\n"
won_in_one:
        .asciz  "You broke the code in 1 guess!\n"
won_in_many:
        .asciz  "You broke the code in %d guesses!\n"
out_of_guesses:
        .asciz  "Out of guesses. "
reveal:
        .asciz  "The code was %c, %c, %c, %c.\n"

        .bss
secret:
        .space  PEGS
history:
        .space  GUESSES * ROW_SIZE
