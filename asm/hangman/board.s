@ What the player sees of the game.

        .include "hangman.inc"

@ print_board: the word so far, the letters guessed and the lives lost, after
@ the wrong words if there are any.
function print_board
        next    .req r4
        left    .req r5
        push    {next, left, r6, lr}
        load    left, wrong_word_count
        cmp     left, #0
        beq     .Lword
        ldr     next, =wrong_words
        print   "Wrong guesses:"
.Lnext_wrong_word:
        print   " "
        mov     r0, next
        bl      print_spelling
        add     next, next, #SPELLING_SIZE
        subs    left, left, #1
        bne     .Lnext_wrong_word
        print   "\n"

.Lword:
        print   "Word:"
        ldr     next, =secret
.Lnext_place:
        ldr     r0, [next], #4
        cmp     r0, #0
        beq     .Lletters
        and     r1, r0, #LETTER_MASK
        ldr     r2, =shown
        ldrb    r1, [r2, r1]
        lsr     r0, r0, #LETTER_BITS
        cmp     r0, #' '
        moveq   r0, #'/'
        cmp     r1, #0
        moveq   r0, #'_'
        bl      print_spaced
        b       .Lnext_place

.Lletters:
        print   "\nLetters guessed:"
        ldr     next, =guessed_letters
.Lnext_letter:
        ldrb    r0, [next], #1
        cmp     r0, #0
        beq     .Llives
        bl      letter_point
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
        pop     {next, left, r6, pc}
end print_board, next, left

@ print_spaced: a space, then a character.
@   in: r0 = code point
function print_spaced
        push    {r0, lr}
        mov     r0, #' '
        bl      print_char
        pop     {r0, lr}
        b       print_utf8
end print_spaced

@ print_spelling
@   in: r0 = spelling
function print_spelling
        next    .req r4
        push    {next, lr}
        mov     next, r0
.Lnext_spelled:
        ldrb    r0, [next], #1
        cmp     r0, #0
        beq     .Lspelled
        bl      letter_point
        bl      print_utf8
        b       .Lnext_spelled
.Lspelled:
        pop     {next, pc}
end print_spelling, next

function print_congratulations
        push    {r4, lr}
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
        pop     {r4, pc}
end print_congratulations

function print_secret
        next    .req r4
        push    {next, lr}
        print   "My word was "
        ldr     next, =secret
.Lnext_character:
        ldr     r0, [next], #4
        lsrs    r0, r0, #LETTER_BITS
        beq     .Lrevealed
        bl      print_utf8
        b       .Lnext_character
.Lrevealed:
        print   ".\n"
        pop     {next, pc}
end print_secret, next
