@ Choosing the secret.

        .include "hangman.inc"

@ choose_word: asks for a length and picks a word of it.
@   out: r0 = 1, or 0 if the player gave up; there is a secret either way
@ A length that no word has is asked again. Playing the nearest length instead
@ would hand the player a game that they did not ask for.
        playing .req r4
function choose_word
        push    {playing, lr}
        bl      open_dictionary
        mov     r0, #ANY_LENGTH         @ find one word before asking anything
        mov     r1, #NO_FILTER
        mov     r2, #0
        bl      scan_words
        cmp     r0, #0
        beq     .Lno_words
.Lask:
        print   "How long of a word do you want to play with?\n"
        bl      read_line
        subs    playing, r2, #GIVE_UP
        movne   playing, #1
        moveq   r1, #0                  @ any length will do for a word to reveal
        bl      parse_number            @ -1 for no number: a length that no word has
        mov     r1, #NO_FILTER
        bl      pick_word
        cmp     r0, #0
        movne   r0, playing
        popne   {playing, pc}
        mov     r0, r1
        bl      print_lengths
        b       .Lask
.Lno_words:
        print   "There is no word of 2 to 20 letters in "
        b       fail_on_dictionary
end choose_word

@ pick_word: makes one of the fitting words the secret, each as likely as the
@ next. One pass counts them, and a second stops at a random one.
@   in:  r0 = length, r1 = filter, as for scan_words
@   out: r0 = 0 if none fits, and then r1 = the lengths that exist
        length  .req r4
        filter  .req r5
function pick_word
        push    {length, filter, r6, lr}
        mov     length, r0
        mov     filter, r1
        mov     r2, #WHOLE_FILE
        bl      scan_words
        cmp     r0, #0
        popeq   {length, filter, r6, pc}
        bl      random_below
        mov     r2, r0
        mov     r0, length
        mov     r1, filter
        pop     {length, filter, r6, lr}
        b       scan_words
end pick_word

@ print_lengths
@   in: r0 = lengths, as from scan_words; at least one
        lengths .req r4
function print_lengths
        push    {lengths, lr}
        mov     lengths, r0
        print   "I have no word of that length. Choose from "
.Lnext_length:
        rsb     r0, lengths, #0
        and     r0, r0, lengths         @ x & -x is the lowest bit of x
        bic     lengths, lengths, r0
        clz     r0, r0
        rsb     r0, r0, #31
        bl      print_number
        print   ", "
        cmp     lengths, #0
        bne     .Lnext_length
        print   "or 0 for any length.\n"
        pop     {lengths, pc}
end print_lengths
