@ Mastermind, with a code of its own. A color is kept as its letter.

        .syntax unified
        .equ    PEGS, 4
        .equ    COLORS, 6
        .equ    GUESSES, 10
        .equ    LOWER_CASE, 0x20        @ the bit that a capital lacks

@ main
@   out: r0 = exit status
        .global main
main:
        guesses .req r4
        right   .req r5
        push    {guesses, right, r6, lr} @ r6 keeps sp a multiple of 8
        bl      draw_code
        ldr     r0, =banner
        bl      printf
        mov     guesses, #0
.Lturn:
        add     guesses, guesses, #1
        ldr     r0, =prompt
        mov     r1, guesses
        bl      printf
        bl      read_guess
        cmp     r0, #0
        beq     .Llost
        bl      count_right
        mov     right, r0
        cmp     right, #PEGS
        beq     .Lwon
        bl      count_shared
        sub     r2, r0, right           @ the shared colors that are in the wrong place
        mov     r1, right
        ldr     r0, =counts
        bl      printf
        cmp     guesses, #GUESSES
        bne     .Lturn
.Llost:
        ldr     r0, =lost
        b       .Lover
.Lwon:
        ldr     r0, =won
.Lover:
        ldr     r1, =secret
        bl      printf
        mov     r0, #0
        pop     {guesses, right, r6, pc}
        .unreq  guesses
        .unreq  right

@ draw_code: fills secret with random colors.
draw_code:
        peg     .req r4
        push    {peg, lr}
        mov     r0, #0
        bl      time
        bl      srand
        mov     peg, #0
.Ldraw:
        bl      rand
        mov     r1, #COLORS
        udiv    r2, r0, r1
        mls     r0, r2, r1, r0          @ the remainder
        ldr     r1, =letters
        ldrb    r0, [r1, r0]
        ldr     r1, =secret
        strb    r0, [r1, peg]
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Ldraw
        pop     {peg, pc}
        .unreq  peg

@ read_guess: fills guess with the next four characters that are not spaces.
@   out: r0 = 0 if the input has ended, else 1
read_guess:
        peg     .req r4
        push    {peg, lr}
        mov     peg, #0
.Lnext_char:
        bl      getchar
        cmp     r0, #0
        movlt   r0, #0
        blt     .Lread
        cmp     r0, #' '
        ble     .Lnext_char             @ a space or a newline
        bic     r0, r0, #LOWER_CASE
        ldr     r1, =guess
        strb    r0, [r1, peg]
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Lnext_char
        mov     r0, #1
.Lread:
        pop     {peg, pc}
        .unreq  peg

@ count_right
@   out: r0 = how many pegs of the guess have the right color in the right place
count_right:
        found   .req r0
        peg     .req r1
        mov     found, #0
        mov     peg, #0
.Lcompare:
        ldr     r2, =secret
        ldrb    r2, [r2, peg]
        ldr     r3, =guess
        ldrb    r3, [r3, peg]
        cmp     r2, r3
        addeq   found, found, #1
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Lcompare
        bx      lr
        .unreq  found
        .unreq  peg

@ count_shared: pairs each peg of the code with one of the guess, wherever it is.
@   out: r0 = how many pairs there are. It overwrites guess
count_shared:
        found   .req r0
        peg     .req r1
        other   .req r2
        hidden  .req r3                 @ the code's color at this peg
        tried   .req r4                 @ the guess's, at the other
        pegs    .req r5
        push    {tried, pegs}
        ldr     pegs, =guess
        mov     found, #0
        mov     peg, #0
.Lnext_peg:
        ldr     hidden, =secret
        ldrb    hidden, [hidden, peg]
        mov     other, #0
.Lnext_other:
        ldrb    tried, [pegs, other]
        cmp     tried, hidden
        beq     .Lpair
        add     other, other, #1
        cmp     other, #PEGS
        bne     .Lnext_other
        b       .Lsearched
.Lpair:
        add     found, found, #1
        mov     tried, #0
        strb    tried, [pegs, other]    @ so that it is not paired again
.Lsearched:
        add     peg, peg, #1
        cmp     peg, #PEGS
        bne     .Lnext_peg
        pop     {tried, pegs}
        bx      lr
        .unreq  found
        .unreq  peg
        .unreq  other
        .unreq  hidden
        .unreq  tried
        .unreq  pegs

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
        .space  PEGS + 1                @ a string
guess:
        .space  PEGS
