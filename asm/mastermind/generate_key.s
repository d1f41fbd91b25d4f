        .include "mastermind.inc"

@ generate_key: makes a random code. Colors may repeat.
@   in: r0 = where to put it
function generate_key
        code    .req r4
        peg     .req r5
        push    {code, peg, r6, lr}
        mov     code, r0
        mov     peg, #0
.Lnext_peg:
        mov     r0, #COLORS
        bl      random_below
        strb    r0, [code, peg]
        add     peg, peg, #1
        cmp     peg, #PEGS
        blo     .Lnext_peg
        pop     {code, peg, r6, pc}
end generate_key, code, peg
