@ The two lists of words. Each stays in its file, since Armcade saves a process
@ between moves. All that is kept is a range for each letter: from the first line
@ that begins with it to the end of the last. In a sorted file that is a small
@ part, and any other file is only slower.

        .include "wordmind.inc"

        .equ    SEEK_SET, 0
        .equ    SEEK_END, 2
        .equ    BUFFER_SIZE, 1024

        variable answers, LIST_SIZE
        variable more_guesses, LIST_SIZE
        variable buffer, BUFFER_SIZE + 4 @ and a zero after it

@ open_list: opens its file and finds its ranges, or fails. With no path it is empty.
@   in: r0 = list
function open_list
        list    .req r4
        start   .req r5
        text    .req r6
        line    .req r7
        push    {r3-r7, lr}
        mov     list, r0
        ldr     r0, [list, #LIST_PATH]
        cmp     r0, #0
        beq     .Lopened
        mov     r1, #O_RDONLY
        syscall SYS_OPEN
        str     r0, [list, #LIST_FILE]  @ if open failed, so does lseek
        mov     r1, #0
        mov     r2, #SEEK_END
        syscall SYS_LSEEK
        str     r0, [list, #LIST_BYTES]
        cmp     r0, #0
        mov     r0, list
        bmi     fail_on_list
        bl      borrow_text
        mov     start, r0
        mov     text, r0
.Lindex_line:
        sub     line, text, start
        read_letter text
        skip_line text
        cmp     r0, #END_OF_LINE
        ble     .Lindexed               @ a blank line, or NO_LETTER
        add     r0, list, r0, lsl #3
        ldr     r1, [r0, #LIST_RANGES + 4]
        cmp     r1, #0
        streq   line, [r0, #LIST_RANGES]
        sub     r1, text, start
        str     r1, [r0, #LIST_RANGES + 4]
.Lindexed:
        ldrb    r0, [text]
        cmp     r0, #0
        bne     .Lindex_line
        mov     r0, start
        mov     r1, list
        bl      return_text
.Lopened:
        pop     {r3-r7, pc}
end open_list, list, start, text, line

@ fail_on_list: does not return.
@   in: r0 = list
function fail_on_list
        path    .req r4
        ldr     path, [r0, #LIST_PATH]
        print   "Cannot read the word list "
        mov     r0, path
        bl      print_string
        print   ". It must be a plain file.\n"
        b       fail
end fail_on_list, path

@ read_part
@   in:  r0 = list, r1 = offset in its file, r2 = bytes, r3 = room for them and a zero
function read_part
        list    .req r4
        bytes   .req r5
        text    .req r6
        push    {list, bytes, text, lr}
        mov     list, r0
        mov     bytes, r2
        mov     text, r3
        ldr     r0, [list, #LIST_FILE]
        mov     r2, #SEEK_SET
        syscall SYS_LSEEK
        ldr     r0, [list, #LIST_FILE]
        mov     r1, text
        mov     r2, bytes
        syscall SYS_READ
        cmp     r0, bytes
        movne   r0, list
        bne     fail_on_list
        mov     r0, #0
        strb    r0, [text, bytes]
        pop     {list, bytes, text, pc}
end read_part, list, bytes, text

@ borrow_text
@   in:  r0 = list
@   out: r0 = all of its file and a zero, to be handed to return_text
function borrow_text
        list    .req r4
        text    .req r5
        push    {list, text, r6, lr}
        mov     list, r0
        ldr     r0, [list, #LIST_BYTES]
        add     r0, r0, #1
        bl      borrow_memory
        mov     text, r0
        mov     r0, list
        mov     r1, #0
        ldr     r2, [list, #LIST_BYTES]
        mov     r3, text
        bl      read_part
        mov     r0, text
        pop     {list, text, r6, pc}
end borrow_text, list, text

@ return_text
@   in: r0 = text from borrow_text, r1 = its list
function return_text
        ldr     r1, [r1, #LIST_BYTES]
        add     r1, r1, #1
        b       return_memory
end return_text

@ list_has: searches the range of the word's first letter, a buffer at a time.
@ Every guess comes here, and borrowing memory would cost more than the search.
@   in:  r0 = list, r1 = word
@   out: r0 = 1 if it has, else 0
function list_has
        list    .req r4
        word    .req r5
        offset  .req r6
        beyond  .req r7
        found   .req r8
        push    {r4-r8, lr}
        mov     list, r0
        mov     word, r1
        mov     found, #0
        ldrb    r0, [word]
        add     r0, list, r0, lsl #3
        ldr     offset, [r0, #LIST_RANGES]
        ldr     beyond, [r0, #LIST_RANGES + 4]
.Lsearch_more:
        subs    r2, beyond, offset
        beq     .Lsearched
        mov     r0, list
        mov     r1, offset
        bl      fill_buffer
        add     offset, offset, r0
        mov     r0, word
        bl      buffer_has
        movs    found, r0
        beq     .Lsearch_more
.Lsearched:
        ldr     r0, =buffer             @ so that it is not saved
        mov     r1, #BUFFER_SIZE
        bl      clear_memory
        mov     r0, found
        pop     {r4-r8, pc}
end list_has, list, word, offset, beyond, found

@ fill_buffer: reads as many whole lines as fit, and puts a zero after them.
@   in:  r0 = list, r1 = offset in its file, r2 = bytes that are left to read
@   out: r0 = bytes taken
function fill_buffer
        bytes   .req r4
        push    {bytes, lr}
        cmp     r2, #BUFFER_SIZE
        movhi   r2, #BUFFER_SIZE
        mov     bytes, r2
        ldr     r3, =buffer
        bl      read_part
        mov     r0, bytes
        cmp     bytes, #BUFFER_SIZE
        blo     .Lfilled
        ldr     r1, =buffer
.Lback_to_newline:
        subs    bytes, bytes, #1
        beq     .Lfilled                @ one long line, which is no word
        ldrb    r2, [r1, bytes]
        cmp     r2, #'\n'
        bne     .Lback_to_newline
        mov     r2, #0
        strb    r2, [r1, bytes]
        add     r0, bytes, #1
.Lfilled:
        pop     {bytes, pc}
end fill_buffer, bytes

@ buffer_has
@   in:  r0 = word
@   out: r0 = 1 if a line of the buffer is that word, else 0
function buffer_has
        word    .req r4
        text    .req r5
        wanted  .req r6                 @ the word's next letter
        push    {word, text, wanted, lr}
        mov     word, r0
        ldr     text, =buffer
.Lsearch_line:
        mov     wanted, word
.Lmatch_letter:
        read_letter text
        ldrb    r1, [wanted], #1
        cmp     r0, r1
        bne     .Lother_word
        cmp     r0, #END_OF_LINE
        bne     .Lmatch_letter
        mov     r0, #1
        b       .Lanswer
.Lother_word:
        skip_line text
        ldrb    r0, [text]
        cmp     r0, #0
        bne     .Lsearch_line
.Lanswer:
        pop     {word, text, wanted, pc}
end buffer_has, word, text, wanted

@ load_words: copies out the list's words of word_length letters.
@   in:  r0 = list, r1 = where to put them, from borrow_words
@   out: r0 = just past the last
function load_words
        beyond  .req r4
        list    .req r5
        start   .req r6
        text    .req r7
        push    {r3-r7, lr}
        mov     list, r0
        mov     beyond, r1
        ldr     r1, [list, #LIST_BYTES]
        cmp     r1, #0
        beq     .Lloaded
        bl      borrow_text
        mov     start, r0
        mov     text, r0
.Lload_line:
        mov     r0, beyond
        mov     r1, text
        bl      parse_word
        mov     text, r1
        load    r1, word_length
        cmp     r0, r1
        addeq   beyond, beyond, #WORD_SIZE
        ldrb    r0, [text]
        cmp     r0, #0
        bne     .Lload_line
        mov     r0, start
        mov     r1, list
        bl      return_text
.Lloaded:
        mov     r0, beyond
        pop     {r3-r7, pc}
end load_words, beyond, list, start, text

@ borrow_words
@   out: r0 = room for the answers twice, the other guesses and a few words more
function borrow_words
        push    {r4, lr}
        bl      room_for_words
        pop     {r4, lr}
        mov     r0, r1
        b       borrow_memory
end borrow_words

@ return_words
@   in: r0 = room from borrow_words
function return_words
        push    {r4, lr}
        bl      room_for_words
        pop     {r4, lr}
        b       return_memory
end return_words

@ room_for_words: a word takes at most twice the bytes of its line.
@   out: r1 = size in bytes. It leaves r0 alone
function room_for_words
        load    r1, answers + LIST_BYTES
        load    r2, more_guesses + LIST_BYTES
        add     r1, r2, r1, lsl #1
        lsl     r1, r1, #1
        add     r1, r1, #4 * WORD_SIZE
        bx      lr
end room_for_words
