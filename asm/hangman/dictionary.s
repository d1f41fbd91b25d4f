@ Reads the dictionary through one fixed buffer. Nothing is remembered about a
@ word once the next is read, so the file may be of any size.

        .include "hangman.inc"

        .equ    BUFFER_SIZE, 3072
        .equ    CARRIED_MAX, 1536       @ bytes of an unfinished line that refill keeps
        .equ    SEEK_SET, 0

        variable dictionary_file
        variable buffer_end
        variable buffer, BUFFER_SIZE + 4 @ a zero byte follows what was read
        variable lengths_seen, ENTRY_MAX + 1 @ 1 for each length that a scan has met

@ open_dictionary: opens dictionary_path, or fails.
function open_dictionary
        load    r0, dictionary_path
        mov     r1, #O_RDONLY
        syscall SYS_OPEN
        store   r0, dictionary_file
        cmp     r0, #0
        bxge    lr
        print   "Cannot open the dictionary "
        b       fail_on_dictionary
end open_dictionary

@ fail_on_dictionary: ends a message with the dictionary's name. Does not return.
function fail_on_dictionary
        load    r0, dictionary_path
        bl      print_string
        print   ".\n"
        b       fail
end fail_on_dictionary

@ fail_to_read: does not return.
function fail_to_read
        print   "Cannot read this as a dictionary, which must be a plain file: "
        b       fail_on_dictionary
end fail_to_read

@ scan_words: counts the entries that fit, from the top of the file.
@   in:  r0 = length in letters, or ANY_LENGTH
@        r1 = a filter, which looks at entry and returns 0 to skip it; or NO_FILTER
@        r2 = stop at the entry of this index, and make it the secret; or WHOLE_FILE
@   out: r0 = entries counted
function scan_words
        wanted  .req r4
        filter  .req r5
        stop_at .req r6
        count   .req r7
        plain   .req r8                 @ A_TO_Z, or 0 if those are not all letters
        line    .req r9                 @ its start, or 0 once it has been parsed
        length  .req r10
        cursor  .req r11                @ the next unread byte
        push    {r3-r11, lr}
        mov     wanted, r0
        mov     filter, r1
        mov     stop_at, r2
        mov     count, #0
        load    plain, has_a_to_z
        cmp     plain, #0
        movne   plain, #A_TO_Z
        bl      rewind
        ldr     line, =buffer

.Lrefill:
        mov     r0, line
        bl      refill
        cmp     r0, #0
        beq     .Lscanned
        ldr     cursor, =buffer

@ Most lines are a to z and a line end, and need no parsing to be counted.
@ The zero byte after the buffer stops these loops, so they need no bounds check.
.Lline:
        mov     line, cursor
.Lplain_letter:
        ldrb    r0, [cursor], #1
        sub     r1, r0, #'a'
        cmp     r1, plain
        blo     .Lplain_letter
        cmp     r0, #'\n'
        cmpne   r0, #'\r'
        bne     .Lother_line
        sub     length, cursor, line
        sub     length, length, #1

.Lconsider:
        sub     r0, length, #LETTERS_MIN
        cmp     r0, #ENTRY_MAX - LETTERS_MIN @ unsigned: one test for both ends
        bhi     .Lline
        ldr     r1, =lengths_seen
        ldrb    r0, [r1, length]
        eors    r0, r0, #1
        strbne  r0, [r1, length]        @ only once, since stores are slow to emulate
        cmp     wanted, #ANY_LENGTH
        cmpne   wanted, length
        bne     .Lline
        cmp     filter, #NO_FILTER
        beq     .Lfits
        movs    r0, line
        subne   r1, cursor, #1
        blne    parse_line
        blx     filter
        cmp     r0, #0
        beq     .Lline
.Lfits:
        cmp     count, stop_at
        add     count, count, #1
        bne     .Lline
        movs    r0, line
        subne   r1, cursor, #1
        blne    parse_line
        mov     r0, length
        bl      adopt_entry
        b       .Lscanned

.Lother_line:
        load    r1, buffer_end
.Lseek_end:
        cmp     cursor, r1
        bhi     .Lrefill                @ the buffer's end has cut the line
        cmp     r0, #'\n'
        cmpne   r0, #'\r'
        ldrbne  r0, [cursor], #1
        bne     .Lseek_end
        mov     r0, line
        sub     r1, cursor, #1
        bl      parse_line
        mov     length, r0
        mov     line, #0
        b       .Lconsider

.Lscanned:
        mov     r0, count
        pop     {r3-r11, pc}
end scan_words, wanted, filter, stop_at, count, plain, line, length, cursor

@ parse_line: parse_entry, for text that is to be a secret.
@   in:  r0 = text, r1 = just past its end
@   out: r0 = its letters, or 0
function parse_line
        mov     r2, #ENTRY_MAX
        b       parse_entry
end parse_line

@ rewind: goes to the top of the file, with an empty buffer.
function rewind
        ldr     r0, =buffer
        store   r0, buffer_end
        load    r0, dictionary_file
        mov     r1, #0
        mov     r2, #SEEK_SET
        syscall SYS_LSEEK
        cmp     r0, #0
        blt     fail_to_read
        bx      lr
end rewind

@ refill: moves an unfinished line to the buffer's start, and reads on after it.
@ Runs of spaces shrink on the way, so that any amount of them fits.
@   in:  r0 = the unfinished line
@   out: r0 = bytes in the buffer, 0 at the end of the file
function refill
        start   .req r4
        carried .req r5
        previous .req r6
        push    {start, carried, previous, lr}
        ldr     start, =buffer
        mov     carried, #0
        mov     previous, #0
        load    r1, buffer_end
.Lcarry:
        cmp     r0, r1
        cmplo   carried, #CARRIED_MAX
        bhs     .Lread
        ldrb    r2, [r0], #1
        cmp     r2, #' '
        cmpeq   previous, #' '
        strbne  r2, [start, carried]
        addne   carried, carried, #1
        mov     previous, r2
        b       .Lcarry

.Lread:
        load    r0, dictionary_file
        add     r1, start, carried
        rsb     r2, carried, #BUFFER_SIZE
        syscall SYS_READ
        cmp     r0, #0
        bllt    fail_to_read
        bgt     .Lfilled
        cmp     carried, #0
        beq     .Lfilled
        mov     r2, #'\n'               @ a last line needs no newline of its own
        strb    r2, [start, carried]
        mov     r0, #1
.Lfilled:
        add     r0, r0, carried
        add     r1, start, r0
        store   r1, buffer_end
        mov     r2, #0
        strb    r2, [r1]
        pop     {start, carried, previous, pc}
end refill, start, carried, previous

@ drop_dictionary_buffer: zeroes what a scan has left, so that it is not saved.
function drop_dictionary_buffer
        push    {r4, lr}
        load    r0, buffer_end
        cmp     r0, #0
        beq     .Ldropped
        mov     r0, #0
        store   r0, buffer_end
        ldr     r0, =buffer
        mov     r1, #BUFFER_SIZE
        bl      clear_memory
.Ldropped:
        pop     {r4, pc}
end drop_dictionary_buffer
