@ For the games that are played with letters. A letter is its place in the
@ alphabet, from 1.

        .include "armcade.inc"

        .equ    ALPHABET_MAX, 42
        .equ    A_TO_Z, 26
        .equ    LETTER_BITS, 8
        .equ    LETTER_MASK, 0xff
        .equ    BYTE_ORDER_MARK, 0xfeff
