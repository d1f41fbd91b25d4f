@ Which words could still be the secret. For a hint, the answers are loaded, and
@ after them the words that still fit. With --review they stay for the next guess.

        .include "wordmind.inc"

        variable loaded                 @ the first answer
        variable fitting                @ just past the answers: the first word that fits
        variable fitting_end

@ find_fitting: sets the variables above. Call drop_fitting afterwards.
function find_fitting
        first   .req r4
        beyond  .req r5
        next    .req r6
        kept    .req r7                 @ just past the last that fits
        push    {r3-r7, lr}
        load    first, fitting
        load    beyond, fitting_end
        cmp     first, #0
        bne     .Lloaded
        bl      borrow_words
        store   r0, loaded
        mov     r1, r0
        ldr     r0, =answers
        bl      load_words
        mov     first, r0
        store   first, fitting
        bl      load_possible
        mov     beyond, r0
.Lloaded:
        mov     next, first
        mov     kept, first
.Lsift:
        mov     r0, next
        bl      still_fits
        cmp     r0, #0
        ldmia   next!, {r0, r1}
        stmiane kept!, {r0, r1}
        cmp     next, beyond
        blo     .Lsift
        store   kept, fitting_end
        pop     {r3-r7, pc}
end find_fitting, first, beyond, next, kept

function drop_fitting
        load    r0, show_reviews
        cmp     r0, #0
        bxne    lr
        store   r0, fitting
        load    r0, loaded
        b       return_words
end drop_fitting

@ load_possible: the words that the secret is one of. Those are the answers,
@ unless --word gave another word.
@   in:  r0 = where to put them
@   out: r0 = just past the last
function load_possible
        beyond  .req r4
        list    .req r5
        push    {beyond, list, r6, lr}
        mov     beyond, r0
        ldr     list, =answers
.Lnext_list:
        mov     r0, list
        mov     r1, beyond
        bl      load_words
        mov     beyond, r0
        mov     r0, list
        ldr     r1, =secret
        bl      list_has
        cmp     r0, #0
        bne     .Lpossible
        ldr     r0, =more_guesses
        cmp     list, r0
        mov     list, r0
        bne     .Lnext_list
        ldr     r0, =secret
        ldmia   r0, {r0, r1}
        stmia   beyond!, {r0, r1}
.Lpossible:
        mov     r0, beyond
        pop     {beyond, list, r6, pc}
end load_possible, beyond, list

@ still_fits
@   in:  r0 = word
@   out: r0 = 1 if, as the secret, it would have given all the marks so far, else 0
function still_fits
        word    .req r4
        row     .req r5
        rows    .req r6
        push    {word, row, rows, lr}
        mov     word, r0
        ldr     row, =history - ROW_SIZE
        load    rows, guess_count
.Lnext_row:
        subs    rows, rows, #1
        movlo   r0, #1
        blo     .Ldecided
        add     row, row, #ROW_SIZE
        mov     r0, row
        mov     r1, word
        bl      mark_guess
        ldr     r1, [row, #ROW_MARKS]
        cmp     r0, r1
        beq     .Lnext_row
        mov     r0, #0
.Ldecided:
        pop     {word, row, rows, pc}
end still_fits, word, row, rows
