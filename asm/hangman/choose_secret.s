@ Choosing the secret.

        .include "hangman.inc"

@ choose_secret: takes the --word, or else one from the dictionary.
@   out: r0 = 1, or 0 if the player gave up; there is a secret either way
function choose_secret
        mov     r0, #MARK
        mov     r1, #1
        ldr     r2, =shown
        strb    r1, [r2, r0]
        load    r0, fixed_word
        cmp     r0, #0
        beq     ask_for_length
        b       take_fixed_word
end choose_secret

@ take_fixed_word
@   in:  r0 = text that ends in a zero byte
@   out: r0 = 1
function take_fixed_word
        push    {r4, lr}
        bl      string_length
        add     r1, r0, r1
        bl      parse_line
        cmp     r0, #LETTERS_MIN
        bhs     .Lplayable
        print   "The word must have 2 letters or more, and 60 characters at most. "
        print   "Beside letters of the alphabet, it may hold spaces, digits and punctuation.\n"
        b       fail
.Lplayable:
        bl      adopt_entry
        mov     r0, #1
        pop     {r4, pc}
end take_fixed_word

@ ask_for_length: asks for a length and picks a word of it.
@   out: r0 as for choose_secret
@ If no word has that length, ask again. Playing the nearest length instead
@ would hand the player a game that they did not ask for.
function ask_for_length
        push    {r4, lr}
        bl      open_dictionary
        mov     r0, #ANY_LENGTH         @ find one word before asking anything
        mov     r1, #NO_FILTER
        mov     r2, #0
        bl      scan_words
        cmp     r0, #0
        bne     .Lask
        print   "There is no word of 2 to 60 letters in "
        b       fail_on_dictionary

.Lask:
        print   "How long of a word do you want to play with?\n"
        bl      await_line
        cmp     r2, #GIVE_UP
        beq     .Lgiven_up
        bl      parse_number            @ -1 for no number: a length that no word has
        mov     r1, #NO_FILTER
        bl      pick_word
        cmp     r0, #0
        bne     .Lpicked
        bl      print_lengths
        b       .Lask

.Lgiven_up:
        mov     r0, #ANY_LENGTH         @ any will do, for a word to reveal
        mov     r1, #NO_FILTER
        bl      pick_word
        mov     r0, #0
        b       .Lanswered
.Lpicked:
        bl      print_clue
        mov     r0, #1
.Lanswered:
        pop     {r4, pc}
end ask_for_length

@ pick_word: makes one of the fitting words the secret, each as likely as the
@ next. One pass counts them, and a second stops at a random one.
@   in:  r0 = length, r1 = filter, as for scan_words
@   out: r0 = 0 if none fits
function pick_word
        length  .req r4
        filter  .req r5
        push    {length, filter, r6, lr}
        mov     length, r0
        mov     filter, r1
        mov     r2, #WHOLE_FILE
        bl      scan_words
        cmp     r0, #0
        beq     .Lscanned
        bl      random_below
        mov     r2, r0
        mov     r0, length
        mov     r1, filter
        bl      scan_words
.Lscanned:
        pop     {length, filter, r6, pc}
end pick_word, length, filter

@ print_lengths: the word lengths that the dictionary has.
function print_lengths
        length  .req r4
        push    {length, lr}
        print   "I have no word of that length. Choose from "
        mov     length, #LETTERS_MIN
.Lnext_length:
        ldr     r0, =lengths_seen
        ldrb    r0, [r0, length]
        cmp     r0, #0
        beq     .Llisted
        mov     r0, length
        bl      print_number
        print   ", "
.Llisted:
        add     length, length, #1
        cmp     length, #ENTRY_MAX
        bls     .Lnext_length
        print   "or 0 for any length.\n"
        pop     {length, pc}
end print_lengths, length

@ print_clue: the picked word's clue. Its line must still be in the buffer.
@ An evil game has none, since a clue would commit it to one word.
function print_clue
        next    .req r4
        push    {next, lr}
        load    next, entry_clue
        load    r0, evil
        cmp     r0, #0
        bne     .Lprinted
        cmp     next, #0
        beq     .Lprinted
.Lskip_blank:
        ldrb    r0, [next]
        cmp     r0, #' '
        cmpne   r0, #'\t'
        addeq   next, next, #1
        beq     .Lskip_blank
        cmp     r0, #' '
        blo     .Lprinted               @ the line ended first
        print   "Clue: "
        ldrb    r0, [next], #1
.Lnext_byte:
        bl      print_char
        ldrb    r0, [next], #1
        cmp     r0, #' '
        bhs     .Lnext_byte
        print   "\n"
.Lprinted:
        pop     {next, pc}
end print_clue, next
