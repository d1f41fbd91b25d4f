@ What counts as a guess.

        .include "hangman.inc"

@ read_guess: puts a line's letters in guess. Marks may stand among them only in
@ a whole guess at a secret that has some; anywhere else they are a typo.
@   in:  r0 = line, r1 = its length
@   out: r0 = how many letters, or 0 if it was refused with an explanation
function read_guess
        line    .req r4
        beyond  .req r5
        letters .req r6
        push    {line, beyond, letters, lr}
        mov     line, r0
        add     beyond, r0, r1
        cmp     r1, #LINE_SIZE
        bhi     .Ltoo_long
        bl      count_characters
        cmp     r0, #LINE_MAX
        bhi     .Ltoo_long
        mov     r0, line
        mov     r1, beyond
        mov     r2, #LINE_MAX
        bl      parse_entry
        movs    letters, r0
        beq     .Lno_guess
        load    r0, entry_clue          @ a tab would hide the rest of the line
        cmp     r0, #0
        bne     .Lno_guess
        load    r0, entry_size
        cmp     r0, letters
        beq     .Lguess
        load    r0, secret_size
        load    r1, secret_length
        cmp     r0, r1
        cmpne   letters, #1
        beq     .Lno_guess
        bl      has_wrong_digits
        cmp     r0, #0
        bne     .Lwrong_digits
.Lguess:
        ldr     r0, =guess
        ldr     r1, =entry
        bl      spell
        mov     r0, letters
        b       .Lread

.Lwrong_digits:
        print   "Those are not my word's digits. Type them as they show, or leave them out.\n"
        mov     r0, #0
        b       .Lread
.Ltoo_long:
        print   "That is too long. "
.Lno_guess:
        bl      explain_guesses
        mov     r0, #0
.Lread:
        pop     {line, beyond, letters, pc}
end read_guess, line, beyond, letters

@ has_wrong_digits: "rocky 5" is not "rocky 2". An entry with no digits has only
@ left them out, as it may any mark.
@   out: r0 = 1 if the entry has digits, and they are not the secret's; else 0
function has_wrong_digits
        typed   .req r4
        place   .req r5
        digit   .req r6
        push    {typed, place, digit, lr}
        ldr     place, =secret
        ldr     r1, =entry
        bl      next_digit
        cmp     r0, #0
        beq     .Ldigits_compared
.Lcompare_digits:
        mov     digit, r0
        mov     typed, r1
        mov     r1, place
        bl      next_digit
        mov     place, r1
        cmp     r0, digit
        movne   r0, #1
        bne     .Ldigits_compared
        cmp     r0, #0                  @ both have ended
        beq     .Ldigits_compared
        mov     r1, typed
        bl      next_digit
        b       .Lcompare_digits
.Ldigits_compared:
        pop     {typed, place, digit, pc}
end has_wrong_digits, typed, place, digit

@ next_digit
@   in:  r1 = a place in an entry
@   out: r0 = the next digit's code point, or 0 at the end; r1 = just past it
function next_digit
        ldr     r0, [r1], #4
        lsrs    r0, r0, #LETTER_BITS
        bxeq    lr
        sub     r2, r0, #'0'
        cmp     r2, #'9' - '0'
        bhi     next_digit
        bx      lr
end next_digit

function explain_guesses
        letter  .req r4
        push    {letter, lr}
        load    r0, alphabet_path
        cmp     r0, #0
        bne     .Llist_letters
        print   "A guess is one letter from A to Z"
        b       .Lexplained
.Llist_letters:
        print   "A guess is one of the letters"
        mov     letter, #0
.Lnext_letter:
        add     letter, letter, #1
        mov     r0, letter
        bl      letter_point
        bl      print_spaced
        load    r0, letter_count
        cmp     letter, r0
        blo     .Lnext_letter
.Lexplained:
        print   ", or the whole word.\n"
        pop     {letter, pc}
end explain_guesses, letter

@ spells_out_secret: is guess the secret, with letters such as ß written as ss?
@   out: r0 = 1 if so, else 0
function spells_out_secret
        place   .req r4
        typed   .req r5
        pair    .req r6
        push    {place, typed, pair, lr}
        ldr     place, =secret
        ldr     typed, =guess
.Lnext_place:
        ldr     r0, [place], #4
        ldrb    r1, [typed]
        orrs    r2, r0, r1
        moveq   r0, #1                  @ both have ended
        beq     .Lcompared
        cmp     r0, #0
        beq     .Ldifferent
        ands    r0, r0, #LETTER_MASK
        beq     .Lnext_place
        cmp     r0, r1
        addeq   typed, typed, #1
        beq     .Lnext_place

        ldr     pair, =letter_pairs
        add     pair, pair, r0, lsl #1
        .rept   2
        ldrb    r0, [typed], #1
        bl      letter_point
        ldrb    r1, [pair], #1
        cmp     r1, #0
        beq     .Ldifferent
        cmp     r0, r1
        bne     .Ldifferent
        .endr
        b       .Lnext_place
.Ldifferent:
        mov     r0, #0
.Lcompared:
        pop     {place, typed, pair, pc}
end spells_out_secret, place, typed, pair
