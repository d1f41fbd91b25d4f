        .include "hangman.inc"

@ give_hint: reveals a letter for a life. A hint never ends the game, so it
@ takes neither the last letter nor the last life, and does not count as a guess.
@   out: r0 = 1, or 0 if it was refused with an explanation
function give_hint
        letter  .req r4
        push    {letter, lr}
        load    r0, lives_lost
        cmp     r0, #LIVES - 1
        beq     .Llast_life
        bl      count_hidden_up_to_two
        cmp     r0, #1
        beq     .Llast_letter
.Lpick:
        load    r0, secret_size
        bl      random_below
        ldr     r1, =secret
        ldr     letter, [r1, r0, lsl #2]
        and     letter, letter, #LETTER_MASK
        mov     r0, letter
        bl      is_shown
        cmp     r0, #0
        bne     .Lpick
        mov     r0, letter
        bl      record_letter
        bl      lose_life
        print   "Hint: my word has the letter"
        mov     r0, letter
        bl      letter_point
        bl      print_spaced
        print   ".\n"
        mov     r0, #1
        b       .Lanswered
.Llast_life:
        print   "A hint costs a life, and this is your last. Make a guess.\n"
        mov     r0, #0
        b       .Lanswered
.Llast_letter:
        print   "Only one letter is left, and that one is yours to find.\n"
        mov     r0, #0
.Lanswered:
        pop     {letter, pc}
end give_hint, letter
