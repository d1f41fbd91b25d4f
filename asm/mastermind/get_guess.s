        .include "mastermind.inc"

@ get_guess: asks until the player makes a new, valid guess or gives up. Hints,
@ mistakes and repeats are dealt with here, and cost nothing: a repeat could
@ only bring the score that is already on the board.
@   in:  r0 = the first free row of the history, which receives the guess
@   out: r0 = 1, or 0 if the player gave up
function get_guess
        guess   .req r4
        earlier .req r5
        push    {guess, earlier, r6, lr}
        mov     guess, r0
.Lask:
        print   "Your guess?\n"
        bl      read_line
        cmp     r2, #GIVE_UP
        moveq   r0, #0
        beq     .Lanswered
        cmp     r2, #HINT
        bne     .Lparse
        bl      give_hint
        b       .Lask
.Lparse:
        mov     r2, guess
        bl      parse_code
        cmp     r0, #0
        beq     .Lask

        ldr     earlier, =history
.Lnext_earlier:
        cmp     earlier, guess
        moveq   r0, #1
        beq     .Lanswered
        mov     r0, earlier
        mov     r1, guess
        bl      find_correct
        add     earlier, earlier, #ROW_SIZE
        cmp     r0, #PEGS
        bne     .Lnext_earlier
        print   "You already guessed "
        mov     r0, guess
        string  r1, " "
        bl      print_code
        print   ". Try another code.\n"
        b       .Lask
.Lanswered:
        pop     {guess, earlier, r6, pc}
end get_guess, guess, earlier
