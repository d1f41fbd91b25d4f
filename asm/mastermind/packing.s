@ For the hint, a code is packed into three words:
@   pegs     four bits a peg, the first peg lowest
@   counts   two words, a byte a color: how many pegs have it

        .include "mastermind.inc"

@ pack_trial
@   in: r0 = where to put its three words
function pack_trial
        pegs    .req r1
        counts_low .req r2              @ colors 0 to 3
        counts_high .req r3             @ colors 4 to 7
        code    .req r4
        peg     .req r5
        color   .req ip
        one     .req lr
        push    {code, peg, lr}
        ldr     code, =trial
        mov     pegs, #0
        mov     counts_low, #0
        mov     counts_high, #0
        mov     peg, #PEGS - 1
        mov     one, #1
.Lpack_peg:
        ldrb    color, [code, peg]
        orr     pegs, color, pegs, lsl #4
        cmp     color, #4
        and     color, color, #3
        lsl     color, color, #3
        addlo   counts_low, counts_low, one, lsl color
        addhs   counts_high, counts_high, one, lsl color
        subs    peg, peg, #1
        bpl     .Lpack_peg
        stmia   r0, {pegs, counts_low, counts_high}
        pop     {code, peg, pc}
end pack_trial, pegs, counts_low, counts_high, code, peg, color, one

@ unpack_best: makes a packed code the best one.
@   in: r0 = its pegs
function unpack_best
        ldr     r1, =best
        .rept   PEGS
        and     r2, r0, #0xf
        strb    r2, [r1], #1
        lsr     r0, r0, #4
        .endr
        bx      lr
end unpack_best
