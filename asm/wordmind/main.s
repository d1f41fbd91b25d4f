@ Wordmind, which is Mastermind on words. Start reading here; wordmind.inc says
@ how a word and its marks are held.
@
@   wordmind [--hard] [--any] [--review] [--word WORD] [--alphabet FILE]
@            <answers> [more guesses]

        .include "wordmind.inc"

        variable secret, WORD_SIZE
        variable word_length
        variable history, GUESSES * ROW_SIZE
        variable guess_count

@ main
@   in:  r0 = argc, r1 = argv
@   out: r0 = exit status
function main
        row     .req r4
        guesses .req r5
        marks   .req r6
        push    {row, guesses, marks, lr}
        bl      read_options
        bl      load_alphabet
        ldr     r0, =answers
        bl      open_list
        ldr     r0, =more_guesses
        bl      open_list
        bl      choose_secret
        bl      print_opening
        ldr     row, =history
        mov     guesses, #0
.Lturn:
        mov     r0, row
        bl      get_guess
        cmp     r0, #0
        beq     .Lreveal
        mov     r0, row
        ldr     r1, =secret
        bl      mark_guess
        mov     marks, r0
        str     marks, [row, #ROW_MARKS]
        mov     r0, row
        bl      review_guess
        add     guesses, guesses, #1
        store   guesses, guess_count
        mov     r0, row
        mov     r1, guesses
        bl      print_row
        add     row, row, #ROW_SIZE
        cmp     marks, #ALL_RIGHT
        beq     .Lwon
        cmp     guesses, #GUESSES
        bne     .Lturn

        print   "Out of guesses. "
.Lreveal:
        print   "The word was "
        ldr     r0, =secret
        bl      print_word
        print   ".\n"
        mov     r0, #EXIT_LOST
        b       .Lreturn
.Lwon:
        print   "You found the word in "
        mov     r0, guesses
        string  r1, " guess!\n"
        string  r2, " guesses!\n"
        bl      print_count
        mov     r0, #EXIT_WON
.Lreturn:
        pop     {row, guesses, marks, pc}
end main, row, guesses, marks
