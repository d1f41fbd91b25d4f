        .equ    PEGS, 4
        .equ    TALLY_SIZE, 16          // a byte for each color, rounded up for sp

// find_correct_color: counts the pegs of the right color in the wrong place.
//   in:  x0 = code, x1 = guess
//   out: w0 = the count
// First tally the code's pegs by color, on the stack. Then let the guess's pegs
// use the tally up. Both loops pass over the pegs that are in the right place.
        .global find_correct_color
find_correct_color:
        code    .req x0
        guess   .req x1
        peg     .req x2
        found   .req w3
        hidden  .req w4                 // the code's color at this peg
        tried   .req w5                 // the guess's
        spare   .req w6                 // one color's tally
        str     xzr, [sp, #-TALLY_SIZE]!
        mov     peg, #0
.Ltally:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        b.eq    .Ltallied
        ldrb    spare, [sp, hidden, uxtw]
        add     spare, spare, #1
        strb    spare, [sp, hidden, uxtw]
.Ltallied:
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Ltally

        mov     found, #0
        mov     peg, #0
.Lspend:
        ldrb    hidden, [code, peg]
        ldrb    tried, [guess, peg]
        cmp     hidden, tried
        b.eq    .Lspent
        ldrb    spare, [sp, tried, uxtw]
        cbz     spare, .Lspent          // none of this color is left
        sub     spare, spare, #1
        strb    spare, [sp, tried, uxtw]
        add     found, found, #1
.Lspent:
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Lspend

        mov     w0, found
        add     sp, sp, #TALLY_SIZE
        ret
