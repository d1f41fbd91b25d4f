@ Nim: take 1 to 3 sticks in turn with the computer. Whoever takes the last wins.
@ docs/tutorial.md builds a shorter one step by step.

        .include "armcade.inc"

        .equ    TAKE_MAX, 3
        .equ    ROUND, TAKE_MAX + 1     @ what two moves can always be made to add up to
        .equ    ROUNDS_MIN, 3
        .equ    ROUNDS_SPREAD, 3

@ main
@   out: r0 = exit status
function main
        sticks  .req r4
        taken   .req r5
        score   .req r6
        push    {sticks, taken, score, lr}
        print   "Take 1 to 3 sticks. Whoever takes the last one wins.\n"
        bl      deal
        mov     sticks, r0
        mov     score, r0               @ a bigger heap is worth more

.Lturn:
        mov     r0, sticks
        bl      print_sticks
        mov     r0, sticks
        bl      ask_how_many
        cmp     r0, #0
        beq     .Llost
        subs    sticks, sticks, r0
        beq     .Lwon

        ands    taken, sticks, #ROUND - 1 @ leave a multiple of four, if we can
        moveq   taken, #1
        print   "I take "
        mov     r0, taken
        bl      print_number
        print   ".\n"
        subs    sticks, sticks, taken
        bne     .Lturn

.Llost:
        print   "I win!\n"
        mov     r0, #EXIT_LOST
        b       .Lover

.Lwon:
        print   "You win!\nScore: "
        mov     r0, score
        bl      print_number
        print   "\n"
        mov     r0, #EXIT_WON
.Lover:
        pop     {sticks, taken, score, pc}
end main, sticks, taken, score

@ deal
@   out: r0 = sticks to begin with: never a multiple of four, so the player can win
function deal
        sticks  .req r4
        push    {sticks, lr}
        mov     r0, #ROUNDS_SPREAD
        bl      random_below
        add     sticks, r0, #ROUNDS_MIN
        mov     r0, #TAKE_MAX
        bl      random_below
        add     r0, r0, #1
        add     r0, r0, sticks, lsl #2
        pop     {sticks, pc}
end deal, sticks

@ print_sticks
@   in: r0 = how many, at least 1
function print_sticks
        sticks  .req r4
        left    .req r5
        push    {sticks, left, r6, lr}
        mov     sticks, r0
        mov     left, r0
.Lnext_stick:
        print   "|"
        subs    left, left, #1
        bne     .Lnext_stick
        print   " "
        mov     r0, sticks
        string  r1, " stick\n"
        string  r2, " sticks\n"
        bl      print_count
        pop     {sticks, left, r6, pc}
end print_sticks, sticks, left

@ ask_how_many: asks until the answer is a legal move.
@   in:  r0 = sticks left
@   out: r0 = sticks to take, or 0 if the player gave up
function ask_how_many
        sticks  .req r4
        push    {sticks, lr}
        mov     sticks, r0
.Lask:
        print   "How many? "
        bl      read_line
        cmp     r2, #GIVE_UP
        moveq   r0, #0
        beq     .Lanswered
        bl      parse_number
        sub     r1, r0, #1
        cmp     r1, #TAKE_MAX - 1       @ unsigned, so 0 and -1 are too high as well
        cmpls   r0, sticks
        bls     .Lanswered
        print   "Take 1, 2 or 3, and no more than there are.\n"
        b       .Lask
.Lanswered:
        pop     {sticks, pc}
end ask_how_many, sticks
