        .include "hangman.inc"

@ give_hint: reveals a letter for a life. A hint never ends the game, so it
@ takes neither the last letter nor the last life, and it is no guess.
@   out: r0 = 1, or 0 if it was refused with an explanation
        letter  .req r4
function give_hint
        push    {letter, lr}
        load    r0, lives_lost
        cmp     r0, #LIVES - 1
        beq     .Llast_life
        bl      hidden_letters
        sub     r1, r0, #1
        tst     r0, r1                  @ x & (x - 1) drops the lowest bit of x
        beq     .Llast_letter
.Lpick:
        load    r0, secret_length
        bl      random_below
        ldr     r1, =secret
        ldrb    letter, [r1, r0]
        mov     r0, letter
        bl      is_guessed
        cmp     r0, #0
        bne     .Lpick
        mov     r0, letter
        bl      record_letter
        bl      lose_life
        print   "Hint: my word has the letter "
        mov     r0, letter
        bl      print_char
        print   ".\n"
        mov     r0, #1
        pop     {letter, pc}
.Llast_life:
        print   "A hint costs a life, and this is your last. Make a guess.\n"
        mov     r0, #0
        pop     {letter, pc}
.Llast_letter:
        print   "Only one letter is left, and that one is yours to find.\n"
        mov     r0, #0
        pop     {letter, pc}
end give_hint
