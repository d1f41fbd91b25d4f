@ Hangman. Start reading here; hangman.inc says how a word is held.
@
@   hangman [--evil | --word WORD] [--alphabet FILE] [dictionary]

        .include "hangman.inc"

        variable secret, 4 * (ENTRY_MAX + 1)
        variable secret_size            @ in characters
        variable secret_length          @ in letters
        variable shown, ALPHABET_MAX + 1 @ 1 for MARK, and for each letter guessed
        variable guessed_letters, ALPHABET_MAX + 1 @ the same letters, in order
        variable wrong_words, LIVES * SPELLING_SIZE @ each costs a life, so they fit
        variable wrong_word_count
        variable guess_count
        variable lives_lost

@ main
@   in:  r0 = argc, r1 = argv
@   out: r0 = exit status
function main
        push    {r4, lr}
        bl      read_options
        bl      load_alphabet
        bl      choose_secret
        cmp     r0, #0
        beq     .Lgiven_up

.Lturn:
        bl      print_board
        bl      count_hidden_up_to_two
        cmp     r0, #0
        beq     .Lwon
        load    r0, lives_lost
        cmp     r0, #LIVES
        beq     .Llost

.Lask:
        print   "Your guess?\n"
        bl      await_line
        cmp     r2, #GIVE_UP
        beq     .Lgiven_up
        cmp     r2, #HINT
        beq     .Lhint
        bl      take_guess
        b       .Lanswered
.Lhint:
        bl      give_hint
.Lanswered:
        cmp     r0, #0
        beq     .Lask                   @ refused: the board has not changed
        b       .Lturn

.Lwon:
        bl      print_congratulations
        mov     r0, #EXIT_WON
        b       .Lover
.Llost:
        print   "You spelled HANGMAN. "
.Lgiven_up:
        bl      print_secret
        mov     r0, #EXIT_LOST
.Lover:
        pop     {r4, pc}
end main

@ await_line: read_line, after dropping the tables that can be built again.
@ Armcade saves a waiting process, and zeros cost nothing to save.
@   out: as read_line
function await_line
        push    {r4, lr}
        bl      drop_alphabet_table
        bl      drop_dictionary_buffer
        bl      read_line
        pop     {r4, pc}
end await_line
