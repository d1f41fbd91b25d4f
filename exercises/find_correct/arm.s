        .syntax unified
        .equ    PEGS, 4

@ find_correct: counts the pegs of the right color in the right place.
@   in:  r0 = code, r1 = guess
@   out: r0 = the count
        .global find_correct
find_correct:
        code    .req r0
        guess   .req r1
        peg     .req r2
        found   .req r3
        hidden  .req r4                 @ the code's color at this peg
        tried   .req r5                 @ the guess's
        push    {hidden, tried}
        mov     found, #0
        mov     peg, #0
.Lcompare:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        addeq   found, found, #1
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Lcompare
        mov     r0, found
        pop     {hidden, tried}
        bx      lr
