@ Words and marks, to and from text.

        .include "wordmind.inc"

        .section .rodata
mark_signs:
        .ascii  "GY-"

@ parse_word: reads one line.
@   in:  r0 = where to put the word, r1 = text
@   out: r0 = its length, or 0 if it is too long or holds anything but letters
@        r1 = the next line
function parse_word
        word    .req r4
        text    .req r5
        length  .req r6
        push    {word, text, length, lr}
        mov     word, r0
        mov     text, r1
        mov     length, #0
        str     length, [word]
        str     length, [word, #4]
.Lnext_letter:
        read_letter text
        cmp     r0, #END_OF_LINE
        beq     .Lparsed
        cmp     r0, #NO_LETTER
        cmpne   length, #LENGTH_MAX
        strbne  r0, [word, length]
        addne   length, length, #1
        bne     .Lnext_letter
        mov     length, #0
.Lparsed:
        skip_line text
        mov     r0, length
        mov     r1, text
        pop     {word, text, length, pc}
end parse_word, word, text, length

@ print_letter
@   in: r0 = letter
function print_letter
        push    {r4, lr}
        bl      letter_point
        pop     {r4, lr}
        b       print_utf8
end print_letter

@ print_word
@   in: r0 = word
function print_word
        next    .req r4
        push    {next, lr}
        mov     next, r0
        ldrb    r0, [next], #1
.Lprint_letter:
        bl      print_letter
        ldrb    r0, [next], #1
        cmp     r0, #0
        bne     .Lprint_letter
        pop     {next, pc}
end print_word, next

function print_opening
        push    {r4, lr}
        print   "Find my word of "
        load    r0, word_length
        bl      print_number
        print   " letters in "
        mov     r0, #GUESSES
        bl      print_number
        print   " guesses.\n"
        pop     {r4, pc}
end print_opening

@ print_row
@   in: r0 = row, r1 = its number
function print_row
        row     .req r4
        marks   .req r5
        left    .req r6
        push    {row, marks, left, lr}
        mov     row, r0
        mov     left, r1
        print   "Guess "
        mov     r0, left
        bl      print_number
        print   ": "
        mov     r0, row
        bl      print_word
        print   "\nMarks:"
        ldr     marks, [row, #ROW_MARKS]
        load    left, word_length
.Lprint_mark:
        print   " "
        ldr     r0, =mark_signs
        and     r1, marks, #MARK_MASK
        ldrb    r0, [r0, r1]
        bl      print_char
        lsr     marks, marks, #MARK_BITS
        subs    left, left, #1
        bne     .Lprint_mark
        print   "\n"
        pop     {row, marks, left, pc}
end print_row, row, marks, left
