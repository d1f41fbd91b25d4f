@ Going through all codes, and asking which of them could be the secret.

        .include "mastermind.inc"

@ next_code: counts up like an odometer, from R R R R.
@   in:  r0 = code, which is changed
@   out: r0 = 1, or 0 when it has rolled over to R R R R again
function next_code
        mov     r1, #PEGS - 1
.Lcarry:
        ldrb    r2, [r0, r1]
        add     r2, r2, #1
        cmp     r2, #COLORS
        moveq   r2, #0
        strb    r2, [r0, r1]
        movne   r0, #1
        bxne    lr
        subs    r1, r1, #1
        bpl     .Lcarry
        mov     r0, #0
        bx      lr
end next_code

@ guesses_survived: for how many guesses, from the first, would this code have
@ given the scores in the history? If for all of them, it still fits.
@   in:  r0 = code
@   out: r0 = 0 to guess_count
function guesses_survived
        code    .req r4
        row     .req r5
        survived .req r6
        push    {code, row, survived, lr}
        mov     code, r0
        ldr     row, =history
        mov     survived, #0
.Lnext_row:
        load    r0, guess_count
        cmp     survived, r0
        beq     .Lcounted
        mov     r0, code
        mov     r1, row
        bl      find_correct
        ldrb    r1, [row, #ROW_CORRECT]
        cmp     r0, r1
        bne     .Lcounted
        mov     r0, code
        mov     r1, row
        bl      find_correct_color
        ldrb    r1, [row, #ROW_MISPLACED]
        cmp     r0, r1
        addeq   survived, survived, #1
        addeq   row, row, #ROW_SIZE
        beq     .Lnext_row
.Lcounted:
        mov     r0, survived
        pop     {code, row, survived, pc}
end guesses_survived, code, row, survived

        variable codes_left, GUESSES * 4
        variable counted_code, CODE_SIZE

@ print_codes_left: for --codes-left, how many codes still fitted after each
@ guess. Call it once.
function print_codes_left
        counts  .req r4
        guess   .req r5
        push    {counts, guess, r6, lr}
        load    r0, show_codes_left
        load    guess, guess_count
        cmp     r0, #0
        cmpne   guess, #0
        beq     .Lprinted
        ldr     counts, =codes_left
.Lcount_code:
        ldr     r0, =counted_code
        bl      guesses_survived
.Lcredit:
        subs    r0, r0, #1
        ldrhs   r1, [counts, r0, lsl #2]
        addhs   r1, r1, #1
        strhs   r1, [counts, r0, lsl #2]
        bhi     .Lcredit
        ldr     r0, =counted_code
        bl      next_code
        cmp     r0, #0
        bne     .Lcount_code

        print   "Codes left after each guess:"
.Lprint_count:
        print   " "
        ldr     r0, [counts], #4
        bl      print_number
        subs    guess, guess, #1
        bne     .Lprint_count
        print   "\n"
.Lprinted:
        pop     {counts, guess, r6, pc}
end print_codes_left, counts, guess
