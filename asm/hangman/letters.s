@ Questions about words and letters. Words here have secret_length letters.

        .include "hangman.inc"

@ copy_letters: copies text in lower case, and ends it with a zero byte.
@   in:  r0 = text, r1 = its length, r2 = destination
@   out: r0 = 1, or 0 if it holds anything but letters
function copy_letters
        mov     r3, #0
.Lcopy:
        strb    r3, [r2, r1]
        subs    r1, r1, #1
        movlo   r0, #1
        bxlo    lr
        ldrb    r3, [r0, r1]
        orr     r3, r3, #LOWER_CASE
        sub     ip, r3, #'a'
        cmp     ip, #ALPHABET
        blo     .Lcopy
        mov     r0, #0
        bx      lr
end copy_letters

@ letter_places
@   in:  r0 = word, r1 = letter
@   out: r0 = where the word has the letter: bit 0 stands for its first place
        places  .req r3
function letter_places
        load    r2, secret_length
        mov     places, #0
.Lplace:
        subs    r2, r2, #1
        movlo   r0, places
        bxlo    lr
        ldrb    ip, [r0, r2]
        cmp     ip, r1
        lsl     places, places, #1
        orreq   places, places, #1
        b       .Lplace
end letter_places

@ hidden_letters
@   out: r0 = the set of the secret's letters that nobody has guessed
function hidden_letters
        ldr     r1, =secret
        mov     r0, #0
.Lcollect:
        ldrb    r2, [r1], #1
        cmp     r2, #0
        beq     .Lcollected
        letter_bit r2, r2
        orr     r0, r0, r2
        b       .Lcollect
.Lcollected:
        load    r1, guessed_set
        bic     r0, r0, r1
        bx      lr
end hidden_letters

@ is_guessed
@   in:  r0 = letter
@   out: r0 = 0 unless it has been guessed
function is_guessed
        letter_bit r0, r0
        load    r1, guessed_set
        and     r0, r0, r1
        bx      lr
end is_guessed

@ same_word
@   in:  r0, r1 = words
@   out: r0 = 1 if they are the same, else 0
function same_word
        load    r2, secret_length
.Lcompare:
        subs    r2, r2, #1
        movlo   r0, #1
        bxlo    lr
        ldrb    r3, [r0, r2]
        ldrb    ip, [r1, r2]
        cmp     r3, ip
        beq     .Lcompare
        mov     r0, #0
        bx      lr
end same_word

@ is_wrong_word
@   in:  r0 = word
@   out: r0 = 1 if it has been guessed in vain, else 0
        word    .req r4
        wrong   .req r5
        left    .req r6
function is_wrong_word
        push    {word, wrong, left, lr}
        mov     word, r0
        ldr     wrong, =wrong_words
        load    left, wrong_word_count
        mov     r0, #0
.Lnext_wrong:
        subs    left, left, #1
        poplo   {word, wrong, left, pc}
        mov     r0, word
        mov     r1, wrong
        bl      same_word
        add     wrong, wrong, #WORD_SIZE
        cmp     r0, #0
        beq     .Lnext_wrong
        pop     {word, wrong, left, pc}
end is_wrong_word
