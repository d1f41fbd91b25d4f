@ Mastermind. Start reading here.
@
@   mastermind [--reveal] [--code BRRG] [--codes-left] [--size] [--review]

        .include "mastermind.inc"

        variable secret, CODE_SIZE
        variable history, GUESSES * ROW_SIZE
        variable guess_count

@ main
@   in:  r0 = argc, r1 = argv
@   out: r0 = exit status
function main
        row     .req r4
        guesses .req r5
        correct .req r6
        push    {row, guesses, correct, lr}
        bl      read_options
        bl      prepare_game
        ldr     row, =history
        mov     guesses, #0
        mov     correct, #0
.Lturn:
        mov     r0, row
        bl      get_guess
        cmp     r0, #0
        beq     .Lover
        ldr     r0, =secret
        mov     r1, row
        bl      find_correct
        mov     correct, r0
        strb    correct, [row, #ROW_CORRECT]
        ldr     r0, =secret
        mov     r1, row
        bl      find_correct_color
        strb    r0, [row, #ROW_MISPLACED]
        mov     r0, row
        bl      review_guess
        add     guesses, guesses, #1
        store   guesses, guess_count
        mov     r0, row
        mov     r1, guesses
        bl      print_game
        add     row, row, #ROW_SIZE
        cmp     correct, #PEGS
        beq     .Lover
        cmp     guesses, #GUESSES
        bne     .Lturn

.Lover:
        bl      print_codes_left
        cmp     correct, #PEGS
        bne     .Llost
        print   "You broke the code in "
        mov     r0, guesses
        string  r1, " guess!\n"
        string  r2, " guesses!\n"
        bl      print_count
        mov     r0, #EXIT_WON
        b       .Lreturn

.Llost:
        cmp     guesses, #GUESSES
        bne     .Lreveal
        print   "Out of guesses. "
.Lreveal:
        print   "The code was "
        bl      print_secret
        print   ".\n"
        mov     r0, #EXIT_LOST
.Lreturn:
        pop     {row, guesses, correct, pc}
end main, row, guesses, correct
