        .equ    PEGS, 4

// find_correct: counts the pegs of the right color in the right place.
//   in:  x0 = code, x1 = guess
//   out: w0 = the count
        .global find_correct
find_correct:
        code    .req x0
        guess   .req x1
        peg     .req x2
        found   .req w3
        hidden  .req w4                 // the code's color at this peg
        tried   .req w5                 // the guess's
        mov     found, #0
        mov     peg, #0
.Lcompare:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        cinc    found, found, eq
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Lcompare
        mov     w0, found
        ret
