@ The hint. A guess sorts the words that still fit into groups, one for each set
@ of marks that it could get. The best guess leaves the fewest on average, so it
@ has the lowest sum of the squares of its groups' sizes. A win leaves none.
@
@ The words that fit are tried first, and then the answers, since a word that
@ cannot win may tell more. While many fit, only some of each are tried.

        .include "wordmind.inc"

        .equ    MARKINGS_MAX, 60000     @ each takes 200 to 400 instructions

        variable best, WORD_SIZE
        variable best_sum
        variable groups                 @ a borrowed table of GROUPS counts
        variable empty_count            @ see weigh_guess

function give_hint
        push    {r4, lr}
        bl      choose_hint
        print   "Hint: "
        load    r0, fitting_end
        load    r1, fitting
        sub     r0, r0, r1
        lsr     r0, r0, #3              @ divided by WORD_SIZE
        string  r1, " word still fits. Try "
        string  r2, " words still fit. Try "
        bl      print_count
        pop     {r4, lr}
        b       finish_hint
end give_hint

@ review_guess: for --review, compares a guess with the hint that it could have had.
@   in: r0 = its row, which is marked and not yet counted in guess_count
function review_guess
        row     .req r4
        load    r1, show_reviews
        cmp     r1, #0
        bxeq    lr
        push    {row, lr}
        mov     row, r0
        bl      choose_hint
        load    r0, groups
        mov     r1, #4 * GROUPS
        bl      clear_memory
        mov     r0, #0
        store   r0, empty_count
        mov     r0, row
        mov     r1, #-1                 @ no sum to beat
        bl      weigh_guess
        load    r0, groups
        mov     r1, #GROUPS
        ldr     r2, [row, #ROW_MARKS]
        load    r3, best_sum
        bl      print_review
        pop     {row, lr}
        b       finish_hint
end review_guess, row

@ choose_hint: sets best and best_sum. Call finish_hint afterwards.
function choose_hint
        push    {r4, lr}
        bl      find_fitting
        mov     r0, #4 * GROUPS
        bl      borrow_memory
        store   r0, groups
        mov     r0, #0
        store   r0, empty_count
        mov     r0, #-1
        store   r0, best_sum
        load    r0, fitting
        load    r1, fitting_end
        bl      try_words
        load    r0, guess_count
        cmp     r0, #0                  @ before any guess, every answer fits
        cmpne   r0, #GUESSES - 1        @ and the last guess is only worth a win
        load    r0, loaded
        load    r1, fitting
        blne    try_words
        pop     {r4, pc}
end choose_hint

@ finish_hint: ends the line with the best word, and hands the tables back.
function finish_hint
        push    {r4, lr}
        ldr     r0, =best
        bl      print_word
        print   ".\n"
        bl      drop_fitting
        load    r0, groups
        mov     r1, #4 * GROUPS
        bl      return_memory
        pop     {r4, pc}
end finish_hint

@ try_words: tries as many as MARKINGS_MAX allows, evenly spread, and keeps any
@ that beats the best.
@   in: r0 = the first, r1 = just past the last
function try_words
        tried   .req r4
        beyond  .req r5
        stride  .req r6                 @ bytes from one word that is tried to the next
        push    {tried, beyond, stride, lr}
        mov     tried, r0
        mov     beyond, r1
        sub     r2, beyond, tried
        load    r0, fitting
        load    r3, fitting_end
        sub     r3, r3, r0
        umull   r0, r1, r2, r3
        ldr     r2, =MARKINGS_MAX * WORD_SIZE * WORD_SIZE
        mov     stride, #0
.Ldivide:
        add     stride, stride, #WORD_SIZE
        subs    r0, r0, r2
        sbcs    r1, r1, #0
        bhs     .Ldivide
        b       .Lany_left

.Ltry:
        mov     r0, tried
        bl      find_neglect
        cmp     r0, #0
        bne     .Ltried
        mov     r0, tried
        load    r1, best_sum
        bl      weigh_guess
        load    r1, best_sum
        cmp     r0, r1
        bhs     .Ltried
        store   r0, best_sum
        ldr     r2, =best
        ldmia   tried, {r0, r1}
        stmia   r2, {r0, r1}
.Ltried:
        add     tried, tried, stride
.Lany_left:
        cmp     tried, beyond
        blo     .Ltry
        pop     {tried, beyond, stride, pc}
end try_words, tried, beyond, stride

@ weigh_guess: sorts the words that fit into groups.
@   in:  r0 = guess, r1 = a sum to beat; reaching it ends the work early
@   out: r0 = the sum of the squares so far
@ Clearing the table for each guess would take longer than filling it. So a group
@ counts up from empty_count, which is then raised above all that it has reached.
function weigh_guess
        guess   .req r4
        limit   .req r5
        next    .req r6
        beyond  .req r7
        table   .req r8
        empty   .req r9
        sum     .req r10
        push    {r4-r10, lr}
        mov     guess, r0
        mov     limit, r1
        load    next, fitting
        load    beyond, fitting_end
        load    table, groups
        load    empty, empty_count
        sub     r0, beyond, next
        add     r0, empty, r0
        store   r0, empty_count
        mov     sum, #0
.Lsort:
        mov     r0, guess
        mov     r1, next
        bl      mark_guess
        ldr     r1, [table, r0, lsl #2]
        subs    r1, r1, empty           @ the group's size so far
        movlo   r1, #0
        cmp     r0, #ALL_RIGHT
        addne   sum, sum, r1, lsl #1    @ the square of n + 1 is 2n + 1 more than n's
        addne   sum, sum, #1
        add     r1, r1, #1
        add     r1, r1, empty
        str     r1, [table, r0, lsl #2]
        add     next, next, #WORD_SIZE
        cmp     sum, limit
        cmplo   next, beyond
        blo     .Lsort
        mov     r0, sum
        pop     {r4-r10, pc}
end weigh_guess, guess, limit, next, beyond, table, empty, sum
