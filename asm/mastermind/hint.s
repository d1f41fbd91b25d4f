@ The hint, by Donald Knuth's strategy. A guess sorts the codes that still fit
@ into groups, one for each score that it could get. The best guess is the one
@ whose largest group is smallest. Ties go to a code that still fits, since it
@ might win at once, and then to the lowest.
@
@ That is up to 1,296 x 625 scorings, so each code is first packed into three
@ words, and two packed codes are scored without a loop:
@   pegs     four bits a peg
@   counts   two words, a byte a color: how many pegs have it

        .include "mastermind.inc"

        .equ    PACKED_SIZE, 12
        .equ    NIBBLE_ONES, 0x11111111
        .equ    GROUPS_SIZE, (9 * PEGS + 1) * 4 @ see largest_group for the index

        variable trial, CODE_SIZE       @ all zero between uses, as next_code leaves it
        variable best, CODE_SIZE
        variable groups, GROUPS_SIZE

@ give_hint
function give_hint
        fitting .req r4                 @ the packed codes that still fit
        beyond  .req r5                 @ just past the last of them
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
        bl      pack_trial
        stmia   beyond!, {r0-r2}
        add     count, count, #1
.Lsifted:
        ldr     r0, =trial
        bl      next_code
        cmp     r0, #0
        bne     .Lsift

        load    r0, guess_count
        cmp     r0, #0
        ldreq   r3, =choose_opening
        ldrne   r3, =choose_best
        mov     r0, fitting
        mov     r1, beyond
        blx     r3
        mov     r0, fitting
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
        pop     {fitting, beyond, count, pc}
end give_hint, fitting, beyond, count

@ choose_opening: the strategy opens with two colors, half and half: R R G G.
function choose_opening
        ldr     r0, =best
        mov     r1, #PEGS / 2
        mov     r2, #1
.Lsecond_color:
        strb    r2, [r0, r1]
        add     r1, r1, #1
        cmp     r1, #PEGS
        blo     .Lsecond_color
        bx      lr
end choose_opening

@ choose_best: tries every code as the next guess, and leaves the best in best.
@   in: r0 = the packed codes that still fit, r1 = just past the last
@ A guess costs twice its largest group, plus one if it cannot be the secret.
function choose_best
        fitting .req r4
        beyond  .req r5
        lowest  .req r6
        push    {fitting, beyond, lowest, lr}
        mov     fitting, r0
        mov     beyond, r1
        mov     lowest, #-1
.Ltry:
        mov     r0, fitting
        mov     r1, beyond
        lsr     r2, lowest, #1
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
end choose_best, fitting, beyond, lowest

@ largest_group: sorts the fitting codes by the score that trial would get.
@   in:  r0, r1 as for choose_best
@        r2 = a size to beat; a larger group ends the work early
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
        ldr     table, =groups
        mov     r0, table
        mov     r1, #GROUPS_SIZE
        bl      clear_memory
        bl      pack_trial
        mov     pegs, r0
        mov     counts_low, r1
        mov     counts_high, r2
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

@ pack_trial
@   out: r0 = its pegs, r1 = counts of colors 0 to 3, r2 = counts of colors 4 to 7
function pack_trial
        peg     .req r3
        code    .req r4
        color   .req ip
        push    {code, lr}
        ldr     code, =trial
        mov     r0, #0
        mov     r1, #0
        mov     r2, #0
        mov     peg, #PEGS - 1
        mov     lr, #1
.Lpack_peg:
        ldrb    color, [code, peg]
        orr     r0, color, r0, lsl #4
        cmp     color, #4
        and     color, color, #3
        lsl     color, color, #3
        addlo   r1, r1, lr, lsl color
        addhs   r2, r2, lr, lsl color
        subs    peg, peg, #1
        bpl     .Lpack_peg
        pop     {code, pc}
end pack_trial, peg, code, color
