// Mastermind, with a code of its own. A color is kept as its letter.

        .equ    PEGS, 4
        .equ    COLORS, 6
        .equ    GUESSES, 10
        .equ    LOWER_CASE, 0x20        // the bit that a capital lacks

// main
//   out: w0 = exit status
        .global main
main:
        guesses .req w19
        right   .req w20
        stp     x19, x20, [sp, #-32]!
        str     lr, [sp, #16]
        bl      draw_code
        adr     x0, banner
        bl      printf
        mov     guesses, #0
.Lturn:
        add     guesses, guesses, #1
        adr     x0, prompt
        mov     w1, guesses
        bl      printf
        bl      read_guess
        cbz     w0, .Llost
        bl      count_right
        mov     right, w0
        cmp     right, #PEGS
        b.eq    .Lwon
        bl      count_shared
        sub     w2, w0, right           // the shared colors that are in the wrong place
        mov     w1, right
        adr     x0, counts
        bl      printf
        cmp     guesses, #GUESSES
        b.ne    .Lturn
.Llost:
        adr     x0, lost
        b       .Lover
.Lwon:
        adr     x0, won
.Lover:
        adr     x1, secret
        bl      printf
        mov     w0, #0
        ldr     lr, [sp, #16]
        ldp     x19, x20, [sp], #32
        ret
        .unreq  guesses
        .unreq  right

// draw_code: fills secret with random colors.
draw_code:
        peg     .req x19
        stp     peg, lr, [sp, #-16]!
        mov     x0, #0
        bl      time
        bl      srand
        mov     peg, #0
.Ldraw:
        bl      rand
        mov     w1, #COLORS
        udiv    w2, w0, w1
        msub    w0, w2, w1, w0          // the remainder
        adr     x1, letters
        ldrb    w0, [x1, x0]
        adr     x1, secret
        strb    w0, [x1, peg]
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Ldraw
        ldp     peg, lr, [sp], #16
        ret
        .unreq  peg

// read_guess: fills guess with the next four characters that are not spaces.
//   out: w0 = 0 if the input has ended, else 1
read_guess:
        peg     .req x19
        stp     peg, lr, [sp, #-16]!
        mov     peg, #0
.Lnext_char:
        bl      getchar
        cmp     w0, #0
        b.lt    .Lread
        cmp     w0, #' '
        b.le    .Lnext_char             // a space or a newline
        and     w0, w0, #~LOWER_CASE
        adr     x1, guess
        strb    w0, [x1, peg]
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Lnext_char
.Lread:
        cmp     peg, #PEGS
        cset    w0, eq
        ldp     peg, lr, [sp], #16
        ret
        .unreq  peg

// count_right
//   out: w0 = how many pegs of the guess have the right color in the right place
count_right:
        found   .req w0
        peg     .req x1
        code    .req x2
        pegs    .req x3
        adr     code, secret
        adr     pegs, guess
        mov     found, #0
        mov     peg, #0
.Lcompare:
        ldrb    w4, [code, peg]
        ldrb    w5, [pegs, peg]
        cmp     w4, w5
        cinc    found, found, eq
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Lcompare
        ret
        .unreq  found
        .unreq  peg
        .unreq  code
        .unreq  pegs

// count_shared: pairs each peg of the code with one of the guess, wherever it is.
//   out: w0 = how many pairs there are. It overwrites guess
count_shared:
        found   .req w0
        peg     .req x1
        other   .req x2
        code    .req x3
        pegs    .req x4
        hidden  .req w5                 // the code's color at this peg
        tried   .req w6                 // the guess's, at the other
        adr     code, secret
        adr     pegs, guess
        mov     found, #0
        mov     peg, #0
.Lnext_peg:
        ldrb    hidden, [code, peg]
        mov     other, #0
.Lnext_other:
        ldrb    tried, [pegs, other]
        cmp     tried, hidden
        b.eq    .Lpair
        add     other, other, #1
        cmp     other, #PEGS
        b.ne    .Lnext_other
        b       .Lsearched
.Lpair:
        add     found, found, #1
        strb    wzr, [pegs, other]      // so that it is not paired again
.Lsearched:
        add     peg, peg, #1
        cmp     peg, #PEGS
        b.ne    .Lnext_peg
        ret
        .unreq  found
        .unreq  peg
        .unreq  other
        .unreq  code
        .unreq  pegs
        .unreq  hidden
        .unreq  tried

        .section .rodata
letters:
        .asciz  "RGBYWP"
banner:
        .asciz  "Find my code: four of R G B Y W P.\n"
prompt:
        .asciz  "Guess %d: "
counts:
        .asciz  "%d in the right place\n%d in the wrong place\n"
won:
        .asciz  "Yes, it is %s!\n"
lost:
        .asciz  "Game over. It was %s.\n"

        .bss
secret:
        .space  PEGS + 1                // a string
guess:
        .space  PEGS
