@ Reads the dictionary through one fixed buffer. Nothing is remembered about a
@ word once the next is read, so the file may be of any size.

        .include "hangman.inc"

        .equ    BUFFER_SIZE, 3072       @ leaves all our variables in one 4 KB page
        .equ    O_RDONLY, 0
        .equ    SEEK_SET, 0
        .equ    BYTE_ORDER_MARK, 0xbfbbef @ EF BB BF, read as a little-endian word
        .equ    NO_WORD, WORD_MAX + 1   @ a length that scan_words skips

        variable dictionary_file
        variable buffer_end
        variable buffer, BUFFER_SIZE + 4 @ a zero byte follows what was read
        variable tidied_word, WORD_MAX

@ The next unread byte. scan_words owns it, and the other functions of this file
@ move it: the one departure from AAPCS, as it is used for every byte.
        cursor  .req r11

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

@ scan_words: counts the words that fit, from the top of the file.
@   in:  r0 = length, or ANY_LENGTH
@        r1 = filter(r0 = word), which returns 0 to skip it; or NO_FILTER
@        r2 = stop at the word of this index, and make it the secret; or WHOLE_FILE
@   out: r0 = words counted
@        r1 = lengths seen, fitting or not: bit n stands for n letters
        wanted  .req r4
        filter  .req r5
        stop_at .req r6
        count   .req r7
        lengths .req r8
        word    .req r9
        length  .req r10
function scan_words
        push    {r3-r11, lr}
        mov     wanted, r0
        mov     filter, r1
        mov     stop_at, r2
        mov     count, #0
        mov     lengths, #0
        bl      rewind

@ Most lines are small letters and a line end, and can be used where they lie.
@ The zero byte after the buffer stops this loop, so it needs no bounds check.
.Lline:
        mov     word, cursor
.Lletter:
        ldrb    r0, [cursor], #1
        sub     r1, r0, #'a'
        cmp     r1, #ALPHABET
        blo     .Lletter
        cmp     r0, #'\n'
        cmpne   r0, #'\r'
        bne     .Luntidy
        sub     length, cursor, word
        sub     length, length, #1

.Lconsider:
        sub     r0, length, #WORD_MIN
        cmp     r0, #WORD_MAX - WORD_MIN @ unsigned: one test for both ends
        bhi     .Lline
        mov     r0, #1
        orr     lengths, lengths, r0, lsl length
        cmp     wanted, #ANY_LENGTH
        cmpne   wanted, length
        bne     .Lline
        cmp     filter, #NO_FILTER
        beq     .Lfits
        mov     r0, word
        blx     filter
        cmp     r0, #0
        beq     .Lline
.Lfits:
        cmp     count, stop_at
        add     count, count, #1
        bne     .Lline
        store   length, secret_length
        ldr     r0, =secret
        mov     r1, word
        mov     r2, length
        bl      copy_string
        b       .Lscanned

.Luntidy:
        mov     cursor, word
        bl      tidy_line
        ldr     word, =tidied_word
        movs    length, r0
        bpl     .Lconsider

.Lscanned:
        ldr     r0, =buffer             @ zeros cost nothing when the process is saved
        mov     r1, #BUFFER_SIZE
        bl      clear_memory
        mov     r0, count
        mov     r1, lengths
        pop     {r3-r11, pc}
end scan_words

@ tidy_line: reads a line with capitals, spaces or rubbish in it, or one that
@ crosses the end of the buffer, into tidied_word.
@   out: r0 = its letters, NO_WORD, or -1 at the end of the file
        letters .req r4
        closed  .req r5                 @ not 0 once a space has followed a letter
function tidy_line
        push    {letters, closed, r6, lr}
        mov     letters, #0
        mov     closed, #0
.Lbyte:
        load    r0, buffer_end
        cmp     cursor, r0
        blo     .Lbuffered
        bl      refill
        cmp     r0, #0
        beq     .Lend_of_file
.Lbuffered:
        ldrb    r0, [cursor], #1
        cmp     r0, #'\n'
        cmpne   r0, #'\r'
        beq     .Ltidied
        cmp     r0, #' '
        cmpne   r0, #'\t'
        moveq   closed, letters
        beq     .Lbyte
        orr     r0, r0, #LOWER_CASE
        sub     r1, r0, #'a'
        cmp     r1, #ALPHABET - 1       @ a letter,
        cmpls   letters, #WORD_MAX - 1  @ with room for it,
        cmpls   closed, #0              @ and not of a second word
        movhi   letters, #NO_WORD
        ldrls   r1, =tidied_word
        strbls  r0, [r1, letters]
        addls   letters, letters, #1
        b       .Lbyte
.Lend_of_file:
        cmp     letters, #0             @ a last word needs no newline
        moveq   letters, #-1
.Ltidied:
        mov     r0, letters
        pop     {letters, closed, r6, pc}
end tidy_line

@ rewind: puts the cursor on the first line, past any byte-order mark.
function rewind
        push    {r4, lr}
        load    r0, dictionary_file
        mov     r1, #0
        mov     r2, #SEEK_SET
        syscall SYS_LSEEK
        cmp     r0, #0
        blt     .Lunreadable
        bl      refill
        ldr     r0, [cursor]
        bic     r0, r0, #0xff000000
        ldr     r1, =BYTE_ORDER_MARK
        cmp     r0, r1
        addeq   cursor, cursor, #3
        pop     {r4, pc}
end rewind

@ refill: reads the next piece of the file and puts the cursor on it.
@   out: r0 = bytes read, 0 at the end
function refill
        ldr     cursor, =buffer
        load    r0, dictionary_file
        mov     r1, cursor
        mov     r2, #BUFFER_SIZE
        syscall SYS_READ
        cmp     r0, #0
        blt     .Lunreadable
        add     r1, cursor, r0
        store   r1, buffer_end
        mov     r2, #0
        strb    r2, [r1]
        bx      lr
.Lunreadable:
        print   "Cannot read this as a dictionary, which must be a plain file: "
        b       fail_on_dictionary
end refill
