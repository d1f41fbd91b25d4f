        .include "mastermind.inc"

@ find_correct: counts the pegs of the right color in the right place.
@   in:  r0 = code, r1 = guess
@   out: r0 = the count
function find_correct
        code    .req r0
        guess   .req r1
        found   .req r2
        mov     found, #0
        .rept   PEGS                    @ the assembler unrolls this loop
        ldrb    r3, [code], #1
        ldrb    ip, [guess], #1
        cmp     r3, ip
        addeq   found, found, #1
        .endr
        mov     r0, found
        bx      lr
end find_correct, code, guess, found
