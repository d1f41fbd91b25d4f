@ The rules for a guess.
@
@ A repeat costs nothing and is not counted. It tells the player nothing new,
@ and in a channel it is usually two people who had the same idea at once.

        .include "hangman.inc"

        variable guess, LINE_MAX + 1

@ take_guess
@   in:  r0 = line, r1 = its length
@   out: r0 = 1 if it counted, or 0 if it was refused with an explanation
        length  .req r4
function take_guess
        push    {length, lr}
        movs    length, r1
        beq     .Lno_guess
        cmp     length, #LINE_MAX
        bhi     .Ltoo_long
        ldr     r2, =guess
        bl      copy_letters
        cmp     r0, #0
        beq     .Lno_guess
        cmp     length, #1
        ldreq   r3, =guess_letter
        ldrne   r3, =guess_word
        mov     r0, length
        blx     r3
        load    r1, guess_count
        add     r1, r1, r0
        store   r1, guess_count
        pop     {length, pc}
.Ltoo_long:
        print   "That is too long. "
.Lno_guess:
        print   "A guess is one letter from A to Z, or the whole word.\n"
        mov     r0, #0
        pop     {length, pc}
end take_guess

@ guess_letter: plays the letter in guess.
@   out: r0 as for take_guess
        letter  .req r4
function guess_letter
        push    {letter, lr}
        ldr     letter, =guess
        ldrb    letter, [letter]
        mov     r0, letter
        bl      is_guessed
        cmp     r0, #0
        bne     refuse_repeat
        load    r0, evil
        cmp     r0, #0
        movne   r0, letter
        blne    dodge_letter
        mov     r0, letter
        bl      record_letter
        ldr     r0, =secret
        mov     r1, letter
        bl      letter_places
        cmp     r0, #0
        bleq    lose_life
        mov     r0, #1
        pop     {letter, pc}
end guess_letter

@ guess_word: plays the word in guess.
@   in:  r0 = its length
@   out: r0 as for take_guess
function guess_word
        push    {length, lr}
        load    length, secret_length
        cmp     r0, length
        bne     .Lwrong_length
        ldr     r0, =guess
        bl      is_wrong_word
        cmp     r0, #0
        bne     refuse_repeat
        load    r0, evil
        cmp     r0, #0
        blne    dodge_word
        ldr     r0, =guess
        ldr     r1, =secret
        bl      same_word
        cmp     r0, #0
        beq     .Lwrong_word
        mov     r1, #-1                 @ every letter now shows
        store   r1, guessed_set
        pop     {length, pc}
.Lwrong_word:
        load    r1, wrong_word_count
        mov     r2, #WORD_SIZE
        ldr     r0, =wrong_words
        mla     r0, r1, r2, r0
        add     r1, r1, #1
        store   r1, wrong_word_count
        ldr     r1, =guess
        mov     r2, length
        bl      copy_string
        bl      lose_life
        mov     r0, #1
        pop     {length, pc}
.Lwrong_length:
        print   "My word has "
        mov     r0, length
        bl      print_number
        print   " letters. Guess one letter, or a word of that length.\n"
        mov     r0, #0
        pop     {length, pc}
end guess_word

@ The shared ending of guess_letter and guess_word: it pops what both pushed.
refuse_repeat:
        print   "You already guessed "
        ldr     r0, =guess
        bl      print_string
        print   ". Try something else.\n"
        mov     r0, #0
        pop     {r4, pc}

@ record_letter
@   in: r0 = a letter that has not been guessed
function record_letter
        push    {letter, lr}
        mov     letter, r0
        letter_bit r0, letter
        load    r1, guessed_set
        orr     r1, r1, r0
        store   r1, guessed_set
        ldr     r0, =guessed_letters
        bl      string_length
        strb    letter, [r0, r1]
        pop     {letter, pc}
end record_letter

function lose_life
        load    r0, lives_lost
        add     r0, r0, #1
        store   r0, lives_lost
        bx      lr
end lose_life
