@ The hint, by Donald Knuth's strategy. A guess sorts the codes that still fit
@ into groups, one for each score that it could get. The best guess is the one
@ whose largest group is smallest. Ties go to a code that still fits, since it
@ might win at once, and then to the lowest.
@
@ That is too slow in a larger game, where only codes that still fit are tried,
@ and only some of those while there are many.
@
@ The classic game takes up to 1,296 x 625 scorings, so each code is first
@ packed (see packing.s), and two packed codes are scored without a loop.

        .include "mastermind.inc"

        .equ    KNUTH_CODES_MAX, 1296
        .equ    SCORINGS_MAX, 400000    @ 18 instructions each, after up to 15 million to find the fitting codes
        .equ    NIBBLE_ONES, 0x11111111
        .equ    GROUPS_SIZE, 4 * GROUPS

        variable trial, CODE_SIZE       @ all zero between uses, as next_code leaves it
        variable packed_trial, PACKED_SIZE
        variable best, CODE_SIZE
        variable groups, GROUPS_SIZE

function give_hint
        count   .req r4
        push    {count, lr}
        bl      choose_hint
        mov     count, r2
        ldr     r1, =CODES * PACKED_SIZE
        bl      return_memory

        print   "Hint: "
        mov     r0, count
        string  r1, " code still fits. Try "
        string  r2, " codes still fit. Try "
        bl      print_count
        ldr     r0, =best
        string  r1, " "
        bl      print_code
        print   ".\n"
        pop     {count, pc}
end give_hint, count

@ choose_hint: leaves it in best.
@   out: r0 = the packed codes that still fit, in CODES * PACKED_SIZE borrowed bytes
@        r1 = just past the last, r2 = how many there are
function choose_hint
        fitting .req r4
        beyond  .req r5
        count   .req r6
        push    {fitting, beyond, count, lr}
        ldr     r0, =CODES * PACKED_SIZE
        bl      borrow_memory
        mov     fitting, r0
        mov     beyond, r0
        mov     count, #0
.Lsift:
        ldr     r0, =trial
        bl      guesses_survived
        load    r1, guess_count
        cmp     r0, r1
        bne     .Lsifted
        mov     r0, beyond
        bl      pack_trial
        add     beyond, beyond, #PACKED_SIZE
        add     count, count, #1
.Lsifted:
        ldr     r0, =trial
        bl      next_code
        cmp     r0, #0
        bne     .Lsift

        load    r0, guess_count
        cmp     r0, #0
        bne     .Lsearch
        bl      choose_opening
        b       .Lchosen
.Lsearch:
        mov     r0, fitting
        mov     r1, beyond
        mov     r2, count
        .if     CODES <= KNUTH_CODES_MAX
        load    r3, guess_count
        cmp     r3, #GUESSES - 1        @ the last guess is only worth a win
        beq     .Lonly_fitting
        bl      choose_among_all
        b       .Lchosen
        .endif
.Lonly_fitting:
        bl      choose_among_fitting
.Lchosen:
        mov     r0, fitting
        mov     r1, beyond
        mov     r2, count
        pop     {fitting, beyond, count, pc}
end choose_hint, fitting, beyond, count

@ choose_opening: the strategy opens with pairs of a color: R R G G.
function choose_opening
        peg     .req r1
        ldr     r0, =best
        mov     peg, #0
.Lopening_peg:
        lsr     r2, peg, #1
        cmp     r2, #COLORS
        strblo  r2, [r0, peg]
        add     peg, peg, #1
        cmp     peg, #PEGS
        blo     .Lopening_peg
        bx      lr
end choose_opening, peg

@ choose_among_all: tries every code as the next guess, and leaves the best in best.
@   in: r0 = the packed codes that still fit, r1 = just past the last
@ A guess costs twice its largest group, plus one if it cannot be the secret.
function choose_among_all
        fitting .req r4
        beyond  .req r5
        lowest  .req r6
        push    {fitting, beyond, lowest, lr}
        mov     fitting, r0
        mov     beyond, r1
        mov     lowest, #-1
.Ltry:
        ldr     r0, =packed_trial
        bl      pack_trial
        mov     r0, fitting
        mov     r1, beyond
        lsr     r2, lowest, #1
        ldr     r3, =packed_trial
        bl      largest_group
        load    r1, groups              @ group 0 is a perfect score: the trial itself, or empty
        rsb     r1, r1, #1
        add     r0, r1, r0, lsl #1
        cmp     r0, lowest
        bhs     .Ltried
        mov     lowest, r0
        ldr     r0, =best
        ldr     r1, =trial
        mov     r2, #PEGS
        bl      copy_string
.Ltried:
        ldr     r0, =trial
        bl      next_code
        cmp     r0, #0
        bne     .Ltry
        pop     {fitting, beyond, lowest, pc}
end choose_among_all, fitting, beyond, lowest

@ choose_among_fitting: tries as many of the fitting codes as SCORINGS_MAX
@ allows, evenly spread, and leaves the best in best.
@   in: r0, r1 as for choose_among_all, r2 = how many there are
function choose_among_fitting
        fitting .req r4
        beyond  .req r5
        lowest  .req r6
        tried   .req r7
        stride  .req r8                 @ bytes from one code that is tried to the next
        push    {r4-r8, lr}
        mov     fitting, r0
        mov     beyond, r1
        mov     stride, #0
        umull   r0, r1, r2, r2          @ the scorings that trying them all would take
        ldr     r2, =SCORINGS_MAX
.Ldivide:
        add     stride, stride, #PACKED_SIZE
        subs    r0, r0, r2
        sbcs    r1, r1, #0
        bhs     .Ldivide

        mov     lowest, #-1
        mov     tried, fitting
.Ltry_fitting:
        mov     r0, fitting
        mov     r1, beyond
        mov     r2, lowest
        mov     r3, tried
        bl      largest_group
        cmp     r0, lowest
        bhs     .Ltried_fitting
        mov     lowest, r0
        ldr     r0, [tried]
        bl      unpack_best
.Ltried_fitting:
        add     tried, tried, stride
        cmp     tried, beyond
        blo     .Ltry_fitting
        pop     {r4-r8, pc}
end choose_among_fitting, fitting, beyond, lowest, tried, stride

@ largest_group: sorts the fitting codes by the score that a guess would get.
@   in:  r0, r1 as for choose_among_all
@        r2 = a size to beat; a larger group ends the work early
@        r3 = the packed guess
@   out: r0 = the size of the largest group found
@ Two numbers tell scores apart: the places in which two codes differ, and the
@ distance between their color counts, which is twice the pegs that match
@ nothing. A group's index is places + 4 * distance.
function largest_group
        next    .req r4
        beyond  .req r5
        limit   .req r6
        largest .req r7
        pegs    .req r8
        counts_low .req r9
        counts_high .req r10
        table   .req r11
        ones    .req lr
        push    {r3-r11, lr}
        mov     next, r0
        mov     beyond, r1
        mov     limit, r2
        ldmia   r3, {pegs, counts_low, counts_high}
        ldr     table, =groups
        mov     r0, table
        mov     r1, #GROUPS_SIZE
        bl      clear_memory
        ldr     ones, =NIBBLE_ONES
        mov     largest, #0
.Lscore:
        ldmia   next!, {r0-r2}
        usad8   r1, r1, counts_low      @ sums the differences of four bytes at once
        usada8  r1, r2, counts_high, r1
        eor     r0, r0, pegs
        orr     r0, r0, r0, lsr #1      @ fold each peg's three bits into its lowest
        orr     r0, r0, r0, lsr #1
        and     r0, r0, ones
        mul     r0, r0, ones            @ adds all the nibbles into the top one
        lsr     r0, r0, #28
        add     r0, r0, r1, lsl #2
        ldr     r1, [table, r0, lsl #2]
        add     r1, r1, #1
        str     r1, [table, r0, lsl #2]
        cmp     r1, largest
        movhi   largest, r1
        cmp     largest, limit
        cmpls   next, beyond
        blo     .Lscore
        mov     r0, largest
        pop     {r3-r11, pc}
end largest_group, next, beyond, limit, largest, pegs, counts_low, counts_high, table, ones
