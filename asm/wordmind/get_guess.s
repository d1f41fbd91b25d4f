        .include "wordmind.inc"

@ get_guess: asks until the player makes a guess that counts, or gives up. Hints
@ and mistakes are dealt with here, and cost nothing.
@   in:  r0 = the first free row of the history, which receives the guess
@   out: r0 = 1, or 0 if the player gave up
function get_guess
        guess   .req r4
        earlier .req r5
        push    {guess, earlier, r6, lr}
        mov     guess, r0
.Lask:
        print   "Your guess?\n"
        bl      drop_alphabet_table     @ it can be built again, so it need not be saved
        bl      read_line
        cmp     r2, #GIVE_UP
        moveq   r0, #0
        beq     .Lanswered
        cmp     r2, #HINT
        bne     .Lparse
        bl      give_hint
        b       .Lask
.Lparse:
        cmp     r1, #LINE_MAX
        bhi     .Lwrong_length
        mov     r1, r0
        mov     r0, guess
        bl      parse_word
        load    r1, word_length
        cmp     r0, r1
        bne     .Lwrong_length

        ldr     earlier, =history
.Lnext_earlier:
        cmp     earlier, guess
        beq     .Lnew
        mov     r0, earlier
        mov     r1, guess
        bl      strings_equal
        add     earlier, earlier, #ROW_SIZE
        cmp     r0, #0
        beq     .Lnext_earlier
        print   "You already guessed "
        mov     r0, guess
        bl      print_word
        print   ". Try another word.\n"
        b       .Lask

.Lnew:
        mov     r0, guess
        bl      is_word
        cmp     r0, #0
        beq     .Lno_word
        mov     r0, guess
        bl      find_neglect
        cmp     r0, #0
        beq     .Lcounts
        bl      print_neglect
        b       .Lask
.Lno_word:
        print   "That is not in my list of words.\n"
        b       .Lask
.Lwrong_length:
        print   "A guess is a word of "
        load    r0, word_length
        bl      print_number
        print   " letters.\n"
        b       .Lask
.Lcounts:
        mov     r0, #1
.Lanswered:
        pop     {guess, earlier, r6, pc}
end get_guess, guess, earlier

@ is_word: the secret always is, even if --word gave one that no list has.
@   in:  r0 = word
@   out: r0 = 1 if it may be guessed, else 0
function is_word
        word    .req r4
        push    {word, lr}
        mov     word, r0
        ldr     r1, =secret
        bl      strings_equal
        load    r1, takes_any
        orrs    r0, r0, r1
        bne     .Ldecided
        ldr     r0, =answers
        mov     r1, word
        bl      list_has
        cmp     r0, #0
        bne     .Ldecided
        ldr     r0, =more_guesses
        mov     r1, word
        bl      list_has
.Ldecided:
        pop     {word, pc}
end is_word, word
