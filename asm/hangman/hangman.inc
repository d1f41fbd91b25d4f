        .include "armcade.inc"

        .equ    LIVES, 7                @ one for each letter of HANGMAN
        .equ    WORD_MIN, 2
        .equ    WORD_MAX, 20
        .equ    WORD_SIZE, WORD_MAX + 1 @ with its zero byte
        .equ    ALPHABET, 26
        .equ    ANY_LENGTH, 0
        .equ    NO_FILTER, 0
        .equ    WHOLE_FILE, -1

@ letter_bit RESULT, LETTER: a set of letters is one word, with bit 0 for 'a'.
@ Clobbers ip.
        .macro  letter_bit result, letter
        sub     ip, \letter, #'a'
        mov     \result, #1
        lsl     \result, \result, ip
        .endm
