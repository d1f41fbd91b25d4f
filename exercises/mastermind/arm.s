@ Mastermind. The first line of input is the code.

        .syntax unified
        .equ    PEGS, 4
        .equ    COLORS, 6
        .equ    GUESSES, 10
        .equ    ROW_CORRECT, 4          @ a row is four pegs, and then these two counts
        .equ    ROW_MISPLACED, 5
        .equ    ROW_SIZE, 6
        .equ    TALLY_SIZE, 8           @ a byte for each color, rounded up for sp
        .equ    LOWER_CASE, 0x20        @ the bit that a capital lacks
        .equ    EOF, -1                 @ getchar's result at the end of input
        .equ    NO_COLOR, -2            @ results that no color or count can be
        .equ    GAVE_UP, -3

@ main
@   out: r0 = exit status
        .global main
main:
        row     .req r4                 @ the first free row of the history
        guesses .req r5
        push    {row, guesses, r6, lr}  @ r6 keeps sp a multiple of 8
        ldr     r0, =secret
        bl      read_code
        ldr     row, =history
        mov     guesses, #0
.Lturn:
        mov     r0, row
        bl      get_guess
        cmp     r0, #GAVE_UP
        beq     .Lreveal
        mov     r0, row
        bl      is_repeat
        cmp     r0, #0
        beq     .Lnew_guess
        ldr     r0, =repeated
        mov     r1, row
        bl      print_code
        b       .Lturn
.Lnew_guess:
        add     guesses, guesses, #1
        mov     r0, row
        bl      score
        mov     r0, row
        mov     r1, guesses
        bl      print_game
        ldrb    r0, [row, #ROW_CORRECT]
        cmp     r0, #PEGS
        beq     .Lwon
        add     row, row, #ROW_SIZE
        cmp     guesses, #GUESSES
        bne     .Lturn

        ldr     r0, =out_of_guesses
        bl      printf
.Lreveal:
        ldr     r0, =reveal
        ldr     r1, =secret
        bl      print_code
        b       .Lover
.Lwon:
        cmp     guesses, #1
        ldreq   r0, =won_in_one
        ldrne   r0, =won_in_many
        mov     r1, guesses
        bl      printf
.Lover:
        mov     r0, #0
        pop     {row, guesses, r6, pc}
        .unreq  row
        .unreq  guesses

@ is_repeat
@   in:  r0 = a row of the history
@   out: r0 = 1 if an earlier row has the same guess, else 0
is_repeat:
        row     .req r4
        earlier .req r5
        push    {row, earlier, r6, lr}
        mov     row, r0
        ldr     earlier, =history
.Lnext_earlier:
        cmp     earlier, row
        moveq   r0, #0
        beq     .Lsearched
        mov     r0, earlier
        mov     r1, row
        bl      find_correct
        add     earlier, earlier, #ROW_SIZE
        cmp     r0, #PEGS
        bne     .Lnext_earlier
        mov     r0, #1
.Lsearched:
        pop     {row, earlier, r6, pc}
        .unreq  row
        .unreq  earlier

@ score: fills in a row's two counts.
@   in: r0 = the row
score:
        row     .req r4
        push    {row, lr}
        mov     row, r0
        ldr     r0, =secret
        mov     r1, row
        bl      find_correct
        strb    r0, [row, #ROW_CORRECT]
        ldr     r0, =secret
        mov     r1, row
        bl      find_correct_color
        strb    r0, [row, #ROW_MISPLACED]
        pop     {row, pc}
        .unreq  row

@ find_correct: counts the pegs of the right color in the right place.
@   in:  r0 = code, r1 = guess
@   out: r0 = the count
find_correct:
        code    .req r0
        guess   .req r1
        peg     .req r2
        found   .req r3
        hidden  .req r4                 @ the code's color at this peg
        tried   .req r5                 @ the guess's
        push    {hidden, tried}
        mov     found, #0
        mov     peg, #0
.Lcompare:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        addeq   found, found, #1
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Lcompare
        mov     r0, found
        pop     {hidden, tried}
        bx      lr
        .unreq  code
        .unreq  guess
        .unreq  peg
        .unreq  found
        .unreq  hidden
        .unreq  tried

@ find_correct_color: counts the pegs of the right color in the wrong place.
@   in:  r0 = code, r1 = guess
@   out: r0 = the count
@ First tally the code's pegs by color, on the stack. Then let the guess's pegs
@ use the tally up. Both loops pass over the pegs that are in the right place.
find_correct_color:
        code    .req r0
        guess   .req r1
        peg     .req r2
        found   .req r3
        hidden  .req r4                 @ the code's color at this peg
        tried   .req r5                 @ the guess's
        spare   .req ip                 @ one color's tally
        push    {hidden, tried}
        sub     sp, sp, #TALLY_SIZE
        mov     spare, #0
        str     spare, [sp]
        str     spare, [sp, #4]
        mov     peg, #0
.Ltally:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        beq     .Ltallied
        ldrb    spare, [sp, hidden]
        add     spare, spare, #1
        strb    spare, [sp, hidden]
.Ltallied:
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Ltally

        mov     found, #0
        mov     peg, #0
.Lspend:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        beq     .Lspent
        ldrb    spare, [sp, tried]
        cmp     spare, #0
        beq     .Lspent                 @ none of this color is left
        sub     spare, spare, #1
        strb    spare, [sp, tried]
        add     found, found, #1
.Lspent:
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Lspend

        mov     r0, found
        add     sp, sp, #TALLY_SIZE
        pop     {hidden, tried}
        bx      lr
        .unreq  code
        .unreq  guess
        .unreq  peg
        .unreq  found
        .unreq  hidden
        .unreq  tried
        .unreq  spare

@ get_guess: asks until a line is a valid guess, or the player gives up.
@   in:  r0 = where to put it
@   out: r0 = PEGS, or GAVE_UP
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
        cmpne   r0, #GAVE_UP
        beq     .Lanswered
        bl      explain
        b       .Lask
.Lanswered:
        pop     {guess, pc}
        .unreq  guess

@ read_code: reads a line, and stores its first four colors.
@   in:  r0 = where to put them
@   out: r0 = how many colors the line has, or NO_COLOR, or GAVE_UP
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
        cmp     r0, #EOF
        cmpne   r0, #'!'
        moveq   count, #GAVE_UP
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

@ print_game: shows a guess and its score.
@   in: r0 = its row, r1 = its number
print_game:
        row     .req r4
        push    {row, lr}
        mov     row, r0
        ldr     r0, =heading
        bl      printf                  @ the number is in r1 already
        ldr     r0, =pegs
        mov     r1, row
        bl      print_code
        ldr     r0, =right_place
        ldrb    r1, [row, #ROW_CORRECT]
        bl      printf
        ldr     r0, =wrong_place
        ldrb    r1, [row, #ROW_MISPLACED]
        bl      printf
        pop     {row, pc}
        .unreq  row

@ print_code: prints a message that has a code's letters in it.
@   in: r0 = a format with four %c, r1 = code
print_code:
        code    .req r4
        names   .req ip
        push    {code, lr}
        sub     sp, sp, #8              @ for printf's fifth argument
        mov     code, r1
        ldr     names, =letters
        ldrb    r1, [code, #3]
        ldrb    r1, [names, r1]
        str     r1, [sp]
        ldrb    r1, [code]
        ldrb    r1, [names, r1]
        ldrb    r2, [code, #1]
        ldrb    r2, [names, r2]
        ldrb    r3, [code, #2]
        ldrb    r3, [names, r3]
        bl      printf
        add     sp, sp, #8
        pop     {code, pc}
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
