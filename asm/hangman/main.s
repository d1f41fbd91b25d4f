@ Hangman. Start reading here.
@
@   hangman [--evil | --word WORD] [dictionary]

        .include "hangman.inc"

        variable secret, WORD_SIZE
        variable secret_length
        variable guessed_set            @ see letter_bit
        variable guessed_letters, ALPHABET + 1 @ the same letters, in order
        variable wrong_words, LIVES * WORD_SIZE @ each costs a life, so they fit
        variable wrong_word_count
        variable guess_count
        variable lives_lost

@ main
@   in:  r0 = argc, r1 = argv
@   out: r0 = exit status
function main
        push    {r4, lr}
        bl      read_options
        load    r0, secret_length       @ --word has set it already
        cmp     r0, #0
        bleq    choose_word
        cmp     r0, #0
        beq     .Lgiven_up

.Lturn:
        bl      print_board
        bl      hidden_letters
        cmp     r0, #0
        beq     .Lwon
        load    r0, lives_lost
        cmp     r0, #LIVES
        beq     .Llost
.Lask:
        print   "Your guess?\n"
        bl      read_line
        cmp     r2, #GIVE_UP
        beq     .Lgiven_up
        cmp     r2, #HINT
        ldreq   r3, =give_hint
        ldrne   r3, =take_guess
        blx     r3
        cmp     r0, #0
        beq     .Lask                   @ refused: the board has not changed
        b       .Lturn

.Lwon:
        print   "Congratulations! You figured out my word in "
        load    r0, guess_count
        string  r1, " guess and had "
        string  r2, " guesses and had "
        bl      print_count
        load    r0, lives_lost
        rsb     r0, r0, #LIVES
        string  r1, " life left!\n"
        string  r2, " lives left!\n"
        bl      print_count
        mov     r0, #EXIT_WON
        pop     {r4, pc}

.Llost:
        print   "You spelled HANGMAN. "
.Lgiven_up:
        print   "My word was "
        ldr     r0, =secret
        bl      print_string
        print   ".\n"
        mov     r0, #EXIT_LOST
        pop     {r4, pc}
end main
