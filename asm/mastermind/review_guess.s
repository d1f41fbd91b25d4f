        .include "mastermind.inc"

@ review_guess: for --review, compares a guess with the hint that it could have had.
@   in: r0 = its row, which is scored and not yet counted in guess_count
function review_guess
        row     .req r4
        fitting .req r5
        beyond  .req r6
        hinted  .req r7                 @ the hint's sum of squares
        push    {r3-r7, lr}
        mov     row, r0
        load    r0, show_reviews
        cmp     r0, #0
        beq     .Lreviewed
        bl      choose_hint
        mov     fitting, r0
        mov     beyond, r1
        ldr     r2, =best
        bl      fill_groups
        ldr     r0, =groups
        mov     r1, #GROUPS
        bl      sum_of_squares
        mov     hinted, r0

        mov     r0, fitting
        mov     r1, beyond
        mov     r2, row
        bl      fill_groups
        ldrb    r0, [row, #ROW_CORRECT]
        ldrb    r1, [row, #ROW_MISPLACED]
        rsb     r2, r0, #PEGS           @ the places that differ
        sub     r1, r2, r1              @ the pegs that match nothing
        add     r2, r2, r1, lsl #3      @ the group, as largest_group numbers them
        ldr     r0, =groups
        mov     r1, #GROUPS
        mov     r3, hinted
        bl      print_review
        ldr     r0, =best
        string  r1, " "
        bl      print_code
        print   ".\n"
        mov     r0, fitting
        ldr     r1, =CODES * PACKED_SIZE
        bl      return_memory
.Lreviewed:
        pop     {r3-r7, pc}
end review_guess, row, fitting, beyond, hinted

@ fill_groups: sorts all the fitting codes by the score that one guess would get.
@   in: r0 = the packed codes that still fit, r1 = just past the last, r2 = the guess
function fill_groups
        fitting .req r4
        beyond  .req r5
        push    {fitting, beyond, r6, lr}
        mov     fitting, r0
        mov     beyond, r1
        ldr     r0, =trial
        mov     r1, r2
        mov     r2, #PEGS
        bl      copy_string
        ldr     r0, =packed_trial
        bl      pack_trial
        ldr     r0, =trial
        mov     r1, #CODE_SIZE
        bl      clear_memory
        mov     r0, fitting
        mov     r1, beyond
        mov     r2, #-1                 @ no size to beat
        ldr     r3, =packed_trial
        bl      largest_group
        pop     {fitting, beyond, r6, pc}
end fill_groups, fitting, beyond
