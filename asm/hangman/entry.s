@ Turns text into an entry: a line of the dictionary, a guess or a --word.

        .include "hangman.inc"

        variable entry, ENTRY_SIZE
        variable entry_size             @ in characters
        variable entry_clue             @ the text after its tab, or 0

@ The first and last code point of each run of marks. There is no _, which
@ stands for a hidden letter.
        .section .rodata
        .align  1
mark_ranges:
        .hword  '!', '@'
        .hword  '[', '^'
        .hword  '{', '~'
        .hword  0x00a1, 0x00bf          @ ¡ to ¿
        .hword  0x00d7, 0x00d7          @ ×
        .hword  0x2010, 0x2027          @ dashes and quotation marks
        .hword  0x20a0, 0x20bf          @ currencies
        .hword  0

@ parse_entry: fills the variables above. It drops the spaces around the text,
@ and keeps one space of each run within it.
@   in:  r0 = text, r1 = just past its end, r2 = the most characters allowed
@   out: r0 = its letters; 0 if too long, or a character is not a letter or mark
function parse_entry
        text    .req r4
        beyond  .req r5
        most    .req r6
        size    .req r7
        letters .req r8
        spaced  .req r9                 @ not 0 while a space is pending
        point   .req r10
        clue    .req r11
        push    {r3-r11, lr}
        mov     text, r0
        mov     beyond, r1
        mov     most, r2
        mov     size, #0
        mov     letters, #0
        mov     spaced, #0
        mov     clue, #0
.Lnext_character:
        cmp     text, beyond
        bhs     .Lparsed
        mov     r0, text
        bl      decode_utf8
        mov     text, r1
        mov     point, r0
        bl      find_letter
        cmp     r0, #0
        beq     .Lnot_a_letter
        add     letters, letters, #1

.Lappend:
        ldr     r1, =entry
        add     r2, size, spaced
        cmp     r2, most
        bhs     .Lunplayable
        cmp     spaced, #0
        beq     .Lno_space
        mov     r3, #' ' << LETTER_BITS
        str     r3, [r1, size, lsl #2]
        mov     spaced, #0
.Lno_space:
        str     r0, [r1, r2, lsl #2]
        add     size, r2, #1
        b       .Lnext_character

.Lnot_a_letter:
        ldr     r0, =BYTE_ORDER_MARK
        cmp     point, r0
        beq     .Lnext_character
        cmp     point, #' '
        cmpne   point, #'\t'
        beq     .Lblank
        mov     r0, point
        bl      is_mark
        cmp     r0, #0
        beq     .Lunplayable
        lsl     r0, point, #LETTER_BITS
        b       .Lappend

.Lblank:
        cmp     size, #0
        beq     .Lnext_character
        mov     spaced, #1
        cmp     point, #'\t'
        bne     .Lnext_character
        mov     clue, text
        b       .Lparsed

.Lunplayable:
        mov     letters, #0
.Lparsed:
        ldr     r1, =entry
        mov     r0, #0
        str     r0, [r1, size, lsl #2]
        store   size, entry_size
        store   clue, entry_clue
        mov     r0, letters
        pop     {r3-r11, pc}
end parse_entry, text, beyond, most, size, letters, spaced, point, clue

@ is_mark
@   in:  r0 = code point
@   out: r0 = 1 if it is one, else 0
function is_mark
        range   .req r1
        first   .req r2
        last    .req r3
        ldr     range, =mark_ranges
.Lnext_range:
        ldrh    first, [range], #2
        cmp     first, #0
        moveq   r0, #0
        bxeq    lr
        ldrh    last, [range], #2
        cmp     r0, first
        blo     .Lnext_range
        cmp     r0, last
        bhi     .Lnext_range
        mov     r0, #1
        bx      lr
end is_mark, range, first, last

@ adopt_entry: makes the entry the secret.
@   in: r0 = its letters
function adopt_entry
        store   r0, secret_length
        load    r0, entry_size
        store   r0, secret_size
        ldr     r1, =entry
        ldr     r2, =secret
.Lcopy:
        ldr     r3, [r1, r0, lsl #2]
        str     r3, [r2, r0, lsl #2]
        subs    r0, r0, #1
        bpl     .Lcopy
        bx      lr
end adopt_entry

@ spell: copies an entry's letters, without its marks.
@   in: r0 = where to put the spelling, r1 = the entry
function spell
        ldr     r2, [r1], #4
        ands    r3, r2, #LETTER_MASK
        strbne  r3, [r0], #1
        cmp     r2, #0
        bne     spell
        strb    r2, [r0]
        bx      lr
end spell
