@ How good a guess was. A guess sorts the possible secrets into groups, one for
@ each answer that it could get, and leaves the group of the answer that came.
@ Group 0 is the win, which leaves nothing.

        .include "armcade.inc"

@ sum_of_squares: this, over the number of secrets, is how many are left on average.
@   in:  r0 = the groups' sizes, r1 = how many groups there are
@   out: r0 = the sum
function sum_of_squares
        sum     .req r2
        mov     sum, #0
.Lsquare:
        subs    r1, r1, #1
        moveq   r0, sum
        bxeq    lr
        ldr     r3, [r0, r1, lsl #2]
        mla     sum, r3, r3, sum
        b       .Lsquare
end sum_of_squares, sum

@ percent: rounded, and 100 at most. It divides by counting subtractions.
@   in:  r0 = part, r1 = whole
@   out: r0 = 0 to 100
function percent
        low     .req r2
        high    .req r3
        lsr     low, r1, #1
        mov     high, #0
        mov     ip, #100
        umlal   low, high, r0, ip       @ 100 * part + whole / 2, in 64 bits
        mov     r0, #0
.Lsubtract:
        subs    low, low, r1
        sbcs    high, high, #0
        bxlo    lr
        add     r0, r0, #1
        cmp     r0, #100
        blo     .Lsubtract
        bx      lr
end percent, low, high

@ print_review: all of the line but the hint's guess, which the caller adds.
@   in: r0, r1 as for sum_of_squares, for the player's guess
@       r2 = the group of the answer that came, r3 = the hint's sum of squares
function print_review
        sizes   .req r4
        group   .req r5
        left    .req r6
        before  .req r7
        skill   .req r8
        halves  .req r9                 @ 2 for each secret that leaves more, and 1 for a tie
        push    {r3-r9, lr}
        mov     sizes, r0
        mov     group, r1
        movs    left, r2
        ldrne   left, [sizes, r2, lsl #2]
        mov     skill, r3
        bl      sum_of_squares
        mov     r1, r0
        mov     r0, skill
        bl      percent
        mov     skill, r0

        mov     before, #0
        mov     halves, #0
.Lnext_group:
        subs    group, group, #1
        ldr     r0, [sizes, group, lsl #2]
        add     before, before, r0
        movne   r1, r0                  @ what this group leaves
        moveq   r1, #0
        cmp     r1, left
        addhs   halves, halves, r0
        addhi   halves, halves, r0
        cmp     group, #0
        bne     .Lnext_group

        print   "Review: "
        mov     r0, before
        bl      print_number
        print   " before, "
        mov     r0, left
        bl      print_number
        print   " after. Skill "
        mov     r0, skill
        bl      print_number
        print   ", luck "
        mov     r0, halves
        lsl     r1, before, #1
        bl      percent
        bl      print_number
        print   ". The hint was "
        pop     {r3-r9, pc}
end print_review, sizes, group, left, before, skill, halves
