@ The rules for a guess.
@
@ A repeat costs nothing and is not counted. It tells the player nothing new,
@ and in a channel it is usually two people who had the same idea at once.

        .include "hangman.inc"

        variable guess, LINE_MAX + 1    @ a spelling

@ take_guess
@   in:  r0 = line, r1 = its length
@   out: r0 = 1 if it counted, or 0 if it was refused with an explanation
function take_guess
        push    {r4, lr}
        bl      read_guess
        cmp     r0, #1
        blo     .Ltaken
        bhi     .Lwhole
        bl      guess_letter
        b       .Lcount
.Lwhole:
        bl      guess_word
.Lcount:
        load    r1, guess_count
        add     r1, r1, r0
        store   r1, guess_count
.Ltaken:
        pop     {r4, pc}
end take_guess

@ guess_letter: plays the letter in guess.
@   out: r0 as for take_guess
function guess_letter
        letter  .req r4
        push    {letter, lr}
        ldr     letter, =guess
        ldrb    letter, [letter]
        mov     r0, letter
        bl      is_shown
        cmp     r0, #0
        beq     .Lnew_letter
        bl      refuse_repeat
        b       .Lletter_played
.Lnew_letter:
        load    r0, evil
        cmp     r0, #0
        movne   r0, letter
        blne    dodge_letter
        mov     r0, letter
        bl      record_letter
        mov     r0, letter
        bl      secret_has_letter
        cmp     r0, #0
        bleq    lose_life
        mov     r0, #1
.Lletter_played:
        pop     {letter, pc}
end guess_letter, letter

@ guess_word: plays the word in guess. Only its letters matter, so it may leave
@ out the marks, and any accent that the alphabet does not tell apart.
@   in:  r0 = its length
@   out: r0 as for take_guess
function guess_word
        push    {r4, lr}
        load    r1, secret_length
        cmp     r0, r1
        beq     .Lright_length
        bl      spells_out_secret
        cmp     r0, #0
        beq     .Lwrong_length
        ldr     r0, =guess
        ldr     r1, =secret
        bl      spell

.Lright_length:
        ldr     r0, =guess
        bl      is_wrong_word
        cmp     r0, #0
        bne     .Lrepeated
        load    r0, evil
        cmp     r0, #0
        blne    dodge_word
        ldr     r0, =secret
        bl      is_guess
        cmp     r0, #0
        beq     .Lwrong_word
        bl      show_every_letter
        mov     r0, #1
        b       .Lword_played
.Lwrong_word:
        bl      record_wrong_word
        bl      lose_life
        mov     r0, #1
        b       .Lword_played

.Lrepeated:
        bl      refuse_repeat
        b       .Lword_played
.Lwrong_length:
        print   "My word has "
        load    r0, secret_length
        bl      print_number
        print   " letters. Guess one letter, or a word of that length.\n"
        mov     r0, #0
.Lword_played:
        pop     {r4, pc}
end guess_word

@ refuse_repeat
@   out: r0 = 0
function refuse_repeat
        push    {r4, lr}
        print   "You already guessed "
        ldr     r0, =guess
        bl      print_spelling
        print   ". Try something else.\n"
        mov     r0, #0
        pop     {r4, pc}
end refuse_repeat

@ record_letter
@   in: r0 = a letter that has not been guessed
function record_letter
        letter  .req r4
        push    {letter, lr}
        mov     letter, r0
        mov     r0, #1
        ldr     r1, =shown
        strb    r0, [r1, letter]
        ldr     r0, =guessed_letters
        bl      string_length
        strb    letter, [r0, r1]
        pop     {letter, pc}
end record_letter, letter

function record_wrong_word
        load    r1, wrong_word_count
        mov     r2, #SPELLING_SIZE
        ldr     r0, =wrong_words
        mla     r0, r1, r2, r0
        add     r1, r1, #1
        store   r1, wrong_word_count
        ldr     r1, =guess
        load    r2, secret_length
        b       copy_string
end record_wrong_word

function show_every_letter
        ldr     r0, =shown
        mov     r1, #1
        mov     r2, #ALPHABET_MAX
.Lshow:
        strb    r1, [r0, r2]
        subs    r2, r2, #1
        bne     .Lshow
        bx      lr
end show_every_letter

function lose_life
        load    r0, lives_lost
        add     r0, r0, #1
        store   r0, lives_lost
        bx      lr
end lose_life
