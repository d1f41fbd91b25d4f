        .include "hangman.inc"

@ print_board: the word so far, the letters guessed and the lives lost, after
@ the wrong words if there are any.
        next    .req r4
        left    .req r5
        letter  .req r6
function print_board
        push    {next, left, letter, lr}
        load    left, wrong_word_count
        cmp     left, #0
        beq     .Lword
        ldr     next, =wrong_words
        print   "Wrong guesses:"
.Lnext_wrong_word:
        print   " "
        mov     r0, next
        bl      print_string
        add     next, next, #WORD_SIZE
        subs    left, left, #1
        bne     .Lnext_wrong_word
        print   "\n"

.Lword:
        print   "Word:"
        ldr     next, =secret
.Lnext_place:
        ldrb    letter, [next], #1
        movs    r0, letter
        beq     .Lletters
        bl      is_guessed
        cmp     r0, #0
        moveq   r0, #'_'
        movne   r0, letter
        bl      print_spaced
        b       .Lnext_place

.Lletters:
        print   "\nLetters guessed:"
        ldr     next, =guessed_letters
.Lnext_letter:
        ldrb    r0, [next], #1
        cmp     r0, #0
        beq     .Llives
        bl      print_spaced
        b       .Lnext_letter

.Llives:
        print   "\nNumber of lives lost:"
        load    left, lives_lost
        cmp     left, #0
        beq     .Lprinted
        print   " "
        string  next, "HANGMAN"
.Lnext_life:
        ldrb    r0, [next], #1
        bl      print_char
        subs    left, left, #1
        bne     .Lnext_life
.Lprinted:
        print   "\n"
        pop     {next, left, letter, pc}
end print_board

@ print_spaced: a space, then a character.
@   in: r0 = character
function print_spaced
        push    {r0, lr}
        mov     r0, #' '
        bl      print_char
        pop     {r0, lr}
        b       print_char
end print_spaced
