@ In hard mode a guess must keep each G in place, and use each Y.

        .include "wordmind.inc"

@ find_neglect: the first mark of the history that a word pays no heed to.
@   in:  r0 = word
@   out: r0 = that mark's letter, or 0 if there is none or this is not hard mode
@        r1 = the place where it must be, from 1; or 0 if it must only be used
@        r2 = how many times it must be used
function find_neglect
        word    .req r4
        row     .req r5
        rows    .req r6
        place   .req r7
        marks   .req r8                 @ those from this place on
        letter  .req r9
        needed  .req r10
        push    {r4-r10, lr}
        mov     word, r0
        ldr     row, =history - ROW_SIZE
        load    rows, hard_mode
        cmp     rows, #0
        beq     .Lnone
        load    rows, guess_count
.Lnext_row:
        subs    rows, rows, #1
        blo     .Lnone
        add     row, row, #ROW_SIZE
        ldr     marks, [row, #ROW_MARKS]
        mov     place, #0
.Lnext_place:
        ldrb    letter, [row, place]
        cmp     letter, #0
        beq     .Lnext_row
        ldrb    r0, [word, place]
        add     place, place, #1
        tst     marks, #MARK_MASK       @ zero for RIGHT
        lsr     marks, marks, #MARK_BITS
        bne     .Lcount
        cmp     r0, letter
        movne   r1, place
        bne     .Lfound
.Lcount:
        mov     r0, row
        mov     r1, letter
        ldr     r2, [row, #ROW_MARKS]
        bl      count_present
        mov     needed, r0
        mov     r0, word
        mov     r1, letter
        mov     r2, #ALL_RIGHT
        bl      count_present
        cmp     r0, needed
        bhs     .Lnext_place
        mov     r1, #0
        mov     r2, needed
        b       .Lfound
.Lnone:
        mov     letter, #0
.Lfound:
        mov     r0, letter
        pop     {r4-r10, pc}
end find_neglect, word, row, rows, place, marks, letter, needed

@ count_present
@   in:  r0 = word, r1 = letter, r2 = the word's marks
@   out: r0 = how often it has that letter with a mark other than ABSENT
function count_present
        count   .req r3
        mov     count, #0
.Lcount_letter:
        ldrb    ip, [r0], #1
        cmp     ip, r1
        tsteq   r2, #ABSENT
        addeq   count, count, #1
        lsr     r2, r2, #MARK_BITS
        cmp     ip, #0
        bne     .Lcount_letter
        mov     r0, count
        bx      lr
end count_present, count

@ print_neglect
@   in: r0 to r2 from find_neglect
function print_neglect
        letter  .req r4
        place   .req r5
        needed  .req r6
        push    {letter, place, needed, lr}
        mov     letter, r0
        mov     needed, r2
        movs    place, r1
        beq     .Lunused
        print   "Hard mode: letter "
        mov     r0, place
        bl      print_number
        print   " must be "
        mov     r0, letter
        bl      print_letter
        print   ".\n"
        b       .Lprinted
.Lunused:
        print   "Hard mode: the guess must have "
        mov     r0, letter
        bl      print_letter
        print   " at least "
        mov     r0, needed
        string  r1, " time.\n"
        string  r2, " times.\n"
        bl      print_count
.Lprinted:
        pop     {letter, place, needed, pc}
end print_neglect, letter, place, needed
