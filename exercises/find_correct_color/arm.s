        .syntax unified
        .equ    PEGS, 4
        .equ    TALLY_SIZE, 8           @ a byte for each color, rounded up for sp

@ find_correct_color: counts the pegs of the right color in the wrong place.
@   in:  r0 = code, r1 = guess
@   out: r0 = the count
@ First tally the code's pegs by color, on the stack. Then let the guess's pegs
@ use the tally up. Both loops pass over the pegs that are in the right place.
        .global find_correct_color
find_correct_color:
        code    .req r0
        guess   .req r1
        peg     .req r2
        found   .req r3
        hidden  .req r4                 @ the code's color at this peg
        tried   .req r5                 @ the guess's
        spare   .req ip                 @ one color's tally
        push    {hidden, tried}
        sub     sp, sp, #TALLY_SIZE
        mov     spare, #0
        str     spare, [sp]
        str     spare, [sp, #4]
        mov     peg, #0
.Ltally:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        beq     .Ltallied
        ldrb    spare, [sp, hidden]
        add     spare, spare, #1
        strb    spare, [sp, hidden]
.Ltallied:
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Ltally

        mov     found, #0
        mov     peg, #0
.Lspend:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        beq     .Lspent
        ldrb    spare, [sp, tried]
        cmp     spare, #0
        beq     .Lspent                 @ none of this color is left
        sub     spare, spare, #1
        strb    spare, [sp, tried]
        add     found, found, #1
.Lspent:
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Lspend

        mov     r0, found
        add     sp, sp, #TALLY_SIZE
        pop     {hidden, tried}
        bx      lr
