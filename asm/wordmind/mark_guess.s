        .include "wordmind.inc"

@ mark_guess: each letter of the secret answers for one mark at most. The right
@ places take theirs first, and then the other letters, from the left.
@   in:  r0 = guess, r1 = secret
@   out: r0 = the marks
function mark_guess
        guess   .req r0
        secret  .req r1
        place   .req r2
        letter  .req r3
        right   .req r4                 @ a bit for each place that is right
        used    .req r5                 @ a bit for each letter of the secret that has answered
        other   .req r6
        marks   .req r7
        one     .req lr
        push    {r4-r7, lr}
        mov     one, #1
        mov     right, #0
        mov     place, #0
.Lcompare:
        ldrb    letter, [guess, place]
        ldrb    ip, [secret, place]
        cmp     letter, ip
        orreq   right, right, one, lsl place
        add     place, place, #1
        cmp     letter, #0
        bne     .Lcompare

        mov     used, right
        mov     marks, #0
        mov     place, #-1
.Lnext_place:
        add     place, place, #1
        ldrb    letter, [guess, place]
        cmp     letter, #0
        beq     .Lmarked
        tst     right, one, lsl place
        bne     .Lnext_place            @ RIGHT is 0, so there is nothing to add
        mov     other, #-1
.Lsearch:
        add     other, other, #1
        ldrb    ip, [secret, other]
        cmp     ip, #0
        moveq   letter, #ABSENT
        beq     .Ladd_mark
        cmp     ip, letter
        tsteq   used, one, lsl other
        bne     .Lsearch
        orr     used, used, one, lsl other
        mov     letter, #ELSEWHERE
.Ladd_mark:
        add     ip, place, place        @ MARK_BITS for each place
        orr     marks, marks, letter, lsl ip
        b       .Lnext_place
.Lmarked:
        mov     r0, marks
        pop     {r4-r7, pc}
end mark_guess, guess, secret, place, letter, right, used, other, marks, one
