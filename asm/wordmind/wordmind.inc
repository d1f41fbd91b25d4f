@ A word is WORD_SIZE bytes: a byte for each of its letters, and then zeros.
@ A guess's marks are one number, with two bits for each letter, the first lowest.

        .include "alphabet.inc"

        .equ    GUESSES, 6
        .equ    LENGTH_MIN, 4
        .equ    LENGTH_MAX, 7
        .equ    WORD_SIZE, 8

        .equ    RIGHT, 0                @ printed as G
        .equ    ELSEWHERE, 1            @ Y
        .equ    ABSENT, 2               @ -
        .equ    MARK_BITS, 2
        .equ    MARK_MASK, 3
        .equ    ALL_RIGHT, 0
        .equ    GROUPS, 1 << (MARK_BITS * LENGTH_MAX) @ one for each number that marks can be

@ A row of the history: a guess, followed by its marks.
        .equ    ROW_MARKS, WORD_SIZE
        .equ    ROW_SIZE, WORD_SIZE + 4

@ A list of words, which stays in its file. See lists.s.
        .equ    LIST_PATH, 0
        .equ    LIST_FILE, 4
        .equ    LIST_BYTES, 8
        .equ    LIST_RANGES, 12
        .equ    LIST_SIZE, LIST_RANGES + 8 * (ALPHABET_MAX + 1)

        .equ    END_OF_LINE, 0
        .equ    NO_LETTER, -1

@ read_letter TEXT: moves TEXT past any white space and one character. It leaves
@ in r0 that letter, or NO_LETTER, or END_OF_LINE, and clobbers what a call may.
@ It is a macro since a function would push and pop for each letter of a list.
        .macro  read_letter text
.Lspace\@:
        mov     r0, \text
        bl      decode_utf8
        cmp     r0, #'\n'
        cmpne   r0, #0
        moveq   r0, #END_OF_LINE
        beq     .Lread\@
        mov     \text, r1
        cmp     r0, #' '
        bls     .Lspace\@
        ldr     r1, =BYTE_ORDER_MARK
        cmp     r0, r1
        beq     .Lspace\@
        bl      find_letter
        ands    r0, r0, #LETTER_MASK
        moveq   r0, #NO_LETTER
.Lread\@:
        .endm

@ skip_line TEXT: moves TEXT to the next line, or to the zero byte that ends it
@ all. Clobbers ip.
        .macro  skip_line text
.Lskip\@:
        ldrb    ip, [\text]
        cmp     ip, #0
        addne   \text, \text, #1
        cmpne   ip, #'\n'
        bne     .Lskip\@
        .endm
