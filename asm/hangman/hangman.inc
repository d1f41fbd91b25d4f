@ An entry is a word or a phrase. It is held as one machine word for each
@ character, and a zero word after the last:
@   bits 8 and up   its Unicode code point, in lowercase if it is a letter
@   bits 0 to 7     which letter of the alphabet it is, from 1; or MARK
@ So e and é can be one letter to guess, and each still shows as it is spelled.
@ A mark is a space, a digit or punctuation, and shows from the start.
@
@ A spelling is an entry's letters alone, a byte each, and a zero byte.

        .include "alphabet.inc"

        .equ    LIVES, 7                @ one for each letter of HANGMAN
        .equ    LETTERS_MIN, 2
        .equ    ENTRY_MAX, 60           @ characters
        .equ    ENTRY_SIZE, 4 * (LINE_MAX + 1) @ a guess may be longer than an entry
        .equ    SPELLING_SIZE, ENTRY_MAX + 1
        .equ    MARK, 0
        .equ    ANY_LENGTH, 0
        .equ    NO_FILTER, 0
        .equ    WHOLE_FILE, -1
