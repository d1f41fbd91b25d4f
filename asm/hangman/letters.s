@ Questions about the secret and the guesses so far.

        .include "hangman.inc"

@ is_shown
@   in:  r0 = letter, or MARK
@   out: r0 = 1 if the board shows it, else 0
function is_shown
        ldr     r1, =shown
        ldrb    r0, [r1, r0]
        bx      lr
end is_shown

@ secret_has_letter
@   in:  r0 = letter
@   out: r0 = 1 if it has, else 0
function secret_has_letter
        ldr     r1, =secret
.Lnext_place:
        ldr     r2, [r1], #4
        cmp     r2, #0
        moveq   r0, #0
        bxeq    lr
        and     r2, r2, #LETTER_MASK
        cmp     r2, r0
        bne     .Lnext_place
        mov     r0, #1
        bx      lr
end secret_has_letter

@ count_hidden_up_to_two: counts the secret's different letters that nobody has
@ guessed, and stops at two.
@   out: r0 = 0, 1, or 2 for any more than one
function count_hidden_up_to_two
        place   .req r1
        letter  .req r2
        first   .req r3                 @ the first hidden letter, or 0
        ldr     place, =secret
        mov     first, #0
.Lnext_hidden:
        ldr     letter, [place], #4
        cmp     letter, #0
        beq     .Lcounted
        and     letter, letter, #LETTER_MASK
        ldr     r0, =shown
        ldrb    r0, [r0, letter]
        cmp     r0, #0
        bne     .Lnext_hidden
        cmp     first, #0
        moveq   first, letter
        cmp     first, letter
        beq     .Lnext_hidden
        mov     r0, #2
        bx      lr
.Lcounted:
        movs    r0, first
        movne   r0, #1
        bx      lr
end count_hidden_up_to_two, place, letter, first

        variable spelling, SPELLING_SIZE

@ is_guess
@   in:  r0 = an entry
@   out: r0 = 1 if it has the letters in guess, else 0
function is_guess
        push    {r4, lr}
        mov     r1, r0
        ldr     r0, =spelling
        bl      spell
        ldr     r0, =spelling
        ldr     r1, =guess
        bl      strings_equal
        pop     {r4, pc}
end is_guess

@ is_wrong_word
@   in:  r0 = spelling
@   out: r0 = 1 if it is an earlier wrong guess, else 0
function is_wrong_word
        word    .req r4
        wrong   .req r5
        left    .req r6
        push    {word, wrong, left, lr}
        mov     word, r0
        ldr     wrong, =wrong_words
        load    left, wrong_word_count
        mov     r0, #0
.Lnext_wrong:
        subs    left, left, #1
        blo     .Lsearched
        mov     r0, word
        mov     r1, wrong
        bl      strings_equal
        add     wrong, wrong, #SPELLING_SIZE
        cmp     r0, #0
        beq     .Lnext_wrong
.Lsearched:
        pop     {word, wrong, left, pc}
end is_wrong_word, word, wrong, left
