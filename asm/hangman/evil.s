@ Evil Hangman commits to no word. Here secret is only a stand-in for all the
@ words that fit every answer so far. Just before a guess is judged, it is
@ swapped for the one of them that suits us best; the ordinary rules do the rest.

        .include "hangman.inc"

        variable dodged_letter
        variable family_sizes           @ a table indexed by letter_places
        variable largest_size
        variable largest_places

@ dodge_letter: sorts the fitting words into families by where they have the
@ letter, and takes the secret from the largest family.
@   in: r0 = letter
        table_size .req r4
function dodge_letter
        push    {table_size, lr}
        store   r0, dodged_letter
        mov     r0, #0
        store   r0, largest_size
        load    r0, secret_length
        mov     table_size, #4
        lsl     table_size, table_size, r0
        mov     r0, table_size
        bl      borrow_memory
        store   r0, family_sizes
        load    r0, secret_length
        ldr     r1, =count_in_family
        mov     r2, #WHOLE_FILE
        bl      scan_words
        load    r0, family_sizes
        mov     r1, table_size
        bl      return_memory
        load    r0, secret_length
        ldr     r1, =is_in_largest_family
        pop     {table_size, lr}
        b       pick_word
end dodge_letter

@ dodge_word: takes the secret from the fitting words other than guess. If there
@ is none, the secret stays, and the player has cornered us.
function dodge_word
        load    r0, secret_length
        ldr     r1, =fits_but_is_not_guess
        b       pick_word
end dodge_word

@ The rest are filters for scan_words.
@   in:  r0 = word
@   out: r0 = 0 to skip it
        word    .req r4

@ still_fits: would the word have got the same answers as the secret? It would
@ if the two differ only in letters that nobody has guessed.
        place   .req r5
        guessed .req r6
function still_fits
        push    {word, place, guessed, lr}
        mov     word, r0
        load    place, secret_length
        load    guessed, guessed_set
        ldr     r3, =secret
.Lnext_place:
        subs    place, place, #1
        blo     .Lletters_fit
        ldrb    r0, [word, place]
        ldrb    r1, [r3, place]
        cmp     r0, r1
        beq     .Lnext_place
        letter_bit r0, r0
        letter_bit r1, r1
        orr     r0, r0, r1
        tst     r0, guessed
        beq     .Lnext_place
        mov     r0, #0
        pop     {word, place, guessed, pc}
.Lletters_fit:
        mov     r0, word
        bl      is_wrong_word
        eor     r0, r0, #1
        pop     {word, place, guessed, pc}
end still_fits

@ family_of: not itself a filter, but the first step of the next two.
@   out: r0 = the places of dodged_letter in the word, or -1 if it does not fit
function family_of
        push    {word, lr}
        mov     word, r0
        bl      still_fits
        subs    r0, r0, #1
        popmi   {word, pc}
        mov     r0, word
        load    r1, dodged_letter
        pop     {word, lr}
        b       letter_places
end family_of

@ count_in_family: keeps track of the largest family. A tie goes to the lowest
@ places, so a miss wins every tie that it is part of.
        size    .req r2
function count_in_family
        push    {r4, lr}
        bl      family_of
        cmp     r0, #0
        poplt   {r4, pc}
        load    r1, family_sizes
        ldr     size, [r1, r0, lsl #2]
        add     size, size, #1
        str     size, [r1, r0, lsl #2]
        load    r1, largest_size
        load    r3, largest_places
        cmp     size, r1
        cmpeq   r3, r0
        popls   {r4, pc}
        store   size, largest_size
        store   r0, largest_places
        pop     {r4, pc}
end count_in_family

function is_in_largest_family
        push    {r4, lr}
        bl      family_of
        load    r1, largest_places
        cmp     r0, r1
        moveq   r0, #1
        movne   r0, #0
        pop     {r4, pc}
end is_in_largest_family

function fits_but_is_not_guess
        push    {word, lr}
        mov     word, r0
        ldr     r1, =guess
        bl      same_word
        eors    r0, r0, #1
        movne   r0, word
        blne    still_fits
        pop     {word, pc}
end fits_but_is_not_guess
