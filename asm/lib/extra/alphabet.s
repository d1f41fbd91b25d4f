@ Which characters are letters. An alphabet is text with one letter on each line:
@
@   eE éÉ èÈ    the ways to write it, each lowercase and then capital
@   ßẞ =ss      a whole guess may spell this letter out as ss
@
@ It becomes a table with a word for each code point. That is too large to save
@ between moves, so it is built again in any move that meets a character beyond
@ ASCII.

        .include "alphabet.inc"

        .equ    CODE_POINTS, 0x2000     @ Latin, Greek and Cyrillic all lie below this
        .equ    TABLE_SIZE, 4 * CODE_POINTS
        .equ    TEXT_SIZE, 8192         @ the file is read into the memory after the table
        .equ    ASCII_MAX, 0x7f

        variable alphabet_path          @ or 0, for English
        variable alphabet_table
        variable letter_count
        variable letter_points, 2 * (ALPHABET_MAX + 1) @ each letter's first listed form
        variable letter_pairs, 2 * (ALPHABET_MAX + 1) @ the two characters after its =
        variable ascii_letters, A_TO_Z  @ which letter each of a to z is, or 0
        variable has_a_to_z

@ load_alphabet: builds the table, or fails.
function load_alphabet
        table   .req r4
        push    {table, lr}
        mov     r0, #TABLE_SIZE + TEXT_SIZE
        bl      borrow_memory
        mov     table, r0
        store   table, alphabet_table
        load    r1, alphabet_path
        ldr     r0, =english_alphabet
        cmp     r1, #0
        beq     .Lparse
        add     r0, table, #TABLE_SIZE
        bl      read_alphabet_file
        add     r0, table, #TABLE_SIZE
.Lparse:
        mov     r1, table
        bl      parse_alphabet
        mov     r0, table
        bl      keep_ascii_letters
        pop     {table, pc}
end load_alphabet, table

function drop_alphabet_table
        load    r0, alphabet_table
        cmp     r0, #0
        bxeq    lr
        mov     r1, #0
        store   r1, alphabet_table
        mov     r1, #TABLE_SIZE + TEXT_SIZE
        b       return_memory
end drop_alphabet_table

@ read_alphabet_file
@   in: r0 = TEXT_SIZE zero bytes to read it into
function read_alphabet_file
        text    .req r4
        file    .req r5
        push    {text, file, r6, lr}
        mov     text, r0
        load    r0, alphabet_path
        mov     r1, #O_RDONLY
        syscall SYS_OPEN
        mov     file, r0                @ if open failed, so does the read
        mov     r1, text
        mov     r2, #TEXT_SIZE
        syscall SYS_READ
        cmp     r0, #TEXT_SIZE          @ unsigned, so an error is too high as well
        blhs    fail_on_alphabet
        mov     r0, file
        syscall SYS_CLOSE
        pop     {text, file, r6, pc}
end read_alphabet_file, text, file

@ parse_alphabet
@   in: r0 = its text, which ends in a zero byte; r1 = the empty table
function parse_alphabet
        text    .req r4
        table   .req r5
        letter  .req r6
        small   .req r7                 @ the first code point since a space, or 0
        on_line .req r8                 @ not 0 once this line has begun its letter
        push    {r4-r8, lr}
        mov     text, r0
        mov     table, r1
        mov     letter, #0
.Lnext_line:
        mov     on_line, #0
.Lnext_way:
        mov     small, #0
.Lnext_character:
        mov     r0, text
        bl      decode_utf8
        mov     text, r1
        cmp     r0, #0
        beq     .Lparsed
        cmp     r0, #'\n'
        beq     .Lnext_line
        ldr     r1, =BYTE_ORDER_MARK
        cmp     r0, r1
        beq     .Lnext_way
        cmp     r0, #' '
        bls     .Lnext_way
        cmp     r0, #'='
        beq     .Lpair
        cmp     r0, #CODE_POINTS
        blhs    fail_on_alphabet
        cmp     small, #0
        moveq   small, r0
        cmp     on_line, #0
        bne     .Lenter
        mov     on_line, #1
        add     letter, letter, #1
        cmp     letter, #ALPHABET_MAX
        blhi    fail_on_alphabet
        ldr     r1, =letter_points
        add     r1, r1, letter, lsl #1
        strh    small, [r1]
.Lenter:
        orr     r1, letter, small, lsl #LETTER_BITS
        str     r1, [table, r0, lsl #2]
        b       .Lnext_character
.Lpair:
        ldr     r1, =letter_pairs
        add     r1, r1, letter, lsl #1
        ldrb    r0, [text], #1
        strb    r0, [r1]
        ldrb    r0, [text], #1
        strb    r0, [r1, #1]
        b       .Lnext_way
.Lparsed:
        store   letter, letter_count
        cmp     letter, #0
        bleq    fail_on_alphabet
        pop     {r4-r8, pc}
end parse_alphabet, text, table, letter, small, on_line

@ keep_ascii_letters: copies a to z out of the table.
@   in: r0 = the table
function keep_ascii_letters
        index   .req r1
        has_all .req r2
        add     r0, r0, #4 * 'a'
        mov     index, #A_TO_Z - 1
        mov     has_all, #1
        ldr     ip, =ascii_letters
.Lnext_ascii:
        ldrb    r3, [r0, index, lsl #2] @ a word's first byte is its lowest
        strb    r3, [ip, index]
        cmp     r3, #0
        moveq   has_all, #0
        subs    index, index, #1
        bpl     .Lnext_ascii
        store   has_all, has_a_to_z
        bx      lr
end keep_ascii_letters, index, has_all

@ fail_on_alphabet: does not return.
function fail_on_alphabet
        print   "Cannot use the alphabet "
        load    r0, alphabet_path
        bl      print_string
        print   ". It must be a UTF-8 file under 8 KB, of 1 to 42 letters, one on each line.\n"
        b       fail
end fail_on_alphabet

@ find_letter
@   in:  r0 = code point
@   out: r0 = its letter, with its lowercase code point LETTER_BITS above; or 0
@             unless it is a letter
function find_letter
        cmp     r0, #ASCII_MAX
        bhi     .Lbeyond_ascii
        orr     r0, r0, #LOWER_CASE
        sub     r1, r0, #'a'
        cmp     r1, #A_TO_Z
        bhs     .Lno_letter
        ldr     r2, =ascii_letters
        ldrb    r1, [r2, r1]
        cmp     r1, #0
        beq     .Lno_letter
        orr     r0, r1, r0, lsl #LETTER_BITS
        bx      lr
.Lbeyond_ascii:
        cmp     r0, #CODE_POINTS
        bhs     .Lno_letter
        load    r1, alphabet_table
        cmp     r1, #0
        beq     .Lrebuild
        ldr     r0, [r1, r0, lsl #2]
        bx      lr
.Lrebuild:
        push    {r0, lr}
        bl      load_alphabet
        pop     {r0, lr}
        b       .Lbeyond_ascii
.Lno_letter:
        mov     r0, #0
        bx      lr
end find_letter

@ letter_point
@   in:  r0 = letter
@   out: r0 = the code point of the letter's first listed form
function letter_point
        ldr     r1, =letter_points
        add     r1, r1, r0, lsl #1
        ldrh    r0, [r1]
        bx      lr
end letter_point
