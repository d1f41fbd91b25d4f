        .include "mastermind.inc"

@ find_correct_color: counts the pegs of the right color in the wrong place.
@   in:  r0 = code, r1 = guess
@   out: r0 = the count
@ A peg of the code matches one peg of the guess at most. So first tally the
@ code's pegs that were not hit exactly, then let the guess's other pegs use the
@ tally up. It fits in one register, at four bits for each color.
function find_correct_color
        code    .req r0
        guess   .req r1
        peg     .req r2
        tally   .req r3
        found   .req r4
        unit    .req r5                 @ a count of one, before it is shifted to its color
        shift   .req ip
        push    {found, unit, lr}
        mov     unit, #1
        mov     tally, #0
        mov     peg, #PEGS - 1
.Ltally:
        ldrb    shift, [code, peg]
        ldrb    lr, [guess, peg]
        cmp     shift, lr
        lsl     shift, shift, #2
        addne   tally, tally, unit, lsl shift
        subs    peg, peg, #1
        bpl     .Ltally

        mov     found, #0
        mov     peg, #PEGS - 1
.Lspend:
        ldrb    shift, [guess, peg]
        ldrb    lr, [code, peg]
        cmp     shift, lr
        lsl     shift, shift, #2
        lsr     lr, tally, shift
        tstne   lr, #0xf                @ no exact hit: is one of this color left?
        subne   tally, tally, unit, lsl shift
        addne   found, found, #1
        subs    peg, peg, #1
        bpl     .Lspend

        mov     r0, found
        pop     {found, unit, pc}
end find_correct_color, code, guess, peg, tally, found, unit, shift
