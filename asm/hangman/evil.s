@ Evil Hangman commits to no word. Here secret is only a stand-in for all the
@ words that fit every answer so far. Just before a guess is judged, it is
@ swapped for the one of them that suits us best; the ordinary rules do the rest.

        .include "hangman.inc"

@ Families are counted in a hash table. A slot is a key and a size, and is free
@ while its size is 0.
        .equ    SLOT_BITS, 3
        .equ    GOLDEN_RATIO, 0x9e3779b9 @ times 2^32: multiplying by it scatters keys

        variable dodged_letter
        variable families
        variable spare_bits             @ 32 minus the bits in an index into families
        variable largest_size
        variable largest_key

@ dodge_letter: sorts the fitting words into families by what the letter would
@ show of them, and takes the secret from the largest family.
@   in: r0 = letter
function dodge_letter
        table_size .req r4
        push    {table_size, lr}
        store   r0, dodged_letter
        mov     r0, #0
        store   r0, largest_size
        ldr     r0, =still_fits
        mov     r1, #WHOLE_FILE
        bl      scan_same_length
        clz     r0, r0
        sub     r0, r0, #1              @ at least two slots for each word
        store   r0, spare_bits
        rsb     r0, r0, #32 + SLOT_BITS
        mov     table_size, #1
        lsl     table_size, table_size, r0
        mov     r0, table_size
        bl      borrow_memory
        store   r0, families

        ldr     r0, =count_in_family
        mov     r1, #WHOLE_FILE
        bl      scan_same_length
        load    r0, families
        mov     r1, table_size
        bl      return_memory

        load    r0, largest_size
        bl      random_below
        mov     r1, r0
        ldr     r0, =is_in_largest_family
        bl      scan_same_length
        pop     {table_size, pc}
end dodge_letter, table_size

@ dodge_word: takes the secret from the fitting words other than guess. If there
@ is none, the secret stays, and the player has cornered us.
function dodge_word
        load    r0, secret_length
        ldr     r1, =fits_but_is_not_guess
        b       pick_word
end dodge_word

@ scan_same_length: scan_words, over the entries as long as the secret.
@   in: r0 = filter, r1 = where to stop
function scan_same_length
        mov     r2, r1
        mov     r1, r0
        load    r0, secret_length
        b       scan_words
end scan_same_length

@ family_key
@   out: r0 = a number for what dodged_letter would show of entry: 0 for nothing
@ Each place weighs three times the one before. In a long phrase the sum wraps
@ around, and two families that then share a key are only counted as one.
function family_key
        place   .req r1
        weight  .req r2
        letter  .req r3
        character .req r4
        push    {character, lr}
        mov     r0, #0
        ldr     place, =entry
        mov     weight, #1
        load    letter, dodged_letter
.Lweigh:
        ldr     character, [place], #4
        and     ip, character, #LETTER_MASK
        cmp     ip, letter
        orr     ip, character, #1       @ odd, so that no bit of the weight is lost
        mlaeq   r0, ip, weight, r0
        add     weight, weight, weight, lsl #1
        cmp     character, #0
        bne     .Lweigh
        pop     {character, pc}
end family_key, place, weight, letter, character

@ The rest are filters for scan_words, so each looks at entry.
@   out: r0 = 0 to skip it

@ still_fits: would the entry have got the same answers as the secret? It would
@ if the two differ only in places that neither would show.
function still_fits
        theirs  .req r2
        ours    .req r3
        push    {r4, lr}
        ldr     r0, =entry
        ldr     r1, =secret
        ldr     ip, =shown
.Lnext_place:
        ldr     theirs, [r0], #4
        ldr     ours, [r1], #4
        orrs    r4, theirs, ours
        beq     .Lplaces_fit
        cmp     theirs, ours
        beq     .Lnext_place
        and     theirs, theirs, #LETTER_MASK
        and     ours, ours, #LETTER_MASK
        ldrb    theirs, [ip, theirs]
        ldrb    ours, [ip, ours]
        orrs    r4, theirs, ours
        beq     .Lnext_place
        mov     r0, #0
        b       .Ljudged
.Lplaces_fit:
        ldr     r0, =spelling
        ldr     r1, =entry
        bl      spell
        ldr     r0, =spelling
        bl      is_wrong_word
        eor     r0, r0, #1
.Ljudged:
        pop     {r4, pc}
end still_fits, theirs, ours

@ count_in_family: keeps track of the largest family. A tie goes to the lowest
@ key, so a miss wins every tie that it is part of.
function count_in_family
        key     .req r0
        size    .req r2
        slot    .req r3
        hash    .req r4                 @ its top bits are the slot's index
        spare   .req r5
        push    {hash, spare, r6, lr}
        bl      still_fits
        cmp     r0, #0
        beq     .Lcounted
        bl      family_key
        ldr     hash, =GOLDEN_RATIO
        mul     hash, key, hash
        load    spare, spare_bits
.Lprobe:
        load    slot, families
        lsr     r1, hash, spare
        add     slot, slot, r1, lsl #SLOT_BITS
        mov     r1, #1
        add     hash, hash, r1, lsl spare @ the next slot, wrapping around at the end
        ldmia   slot, {r1, size}
        cmp     size, #0
        cmpne   r1, key
        bne     .Lprobe
        add     size, size, #1
        stmia   slot, {key, size}
        load    r1, largest_size
        load    r6, largest_key
        cmp     size, r1
        cmpeq   r6, key
        bls     .Lcounted
        store   size, largest_size
        store   key, largest_key
.Lcounted:
        pop     {hash, spare, r6, pc}
end count_in_family, key, size, slot, hash, spare

function is_in_largest_family
        push    {r4, lr}
        bl      still_fits
        cmp     r0, #0
        beq     .Lsorted
        bl      family_key
        load    r1, largest_key
        cmp     r0, r1
        moveq   r0, #1
        movne   r0, #0
.Lsorted:
        pop     {r4, pc}
end is_in_largest_family

function fits_but_is_not_guess
        push    {r4, lr}
        ldr     r0, =entry
        bl      is_guess
        eors    r0, r0, #1
        blne    still_fits
        pop     {r4, pc}
end fits_but_is_not_guess
