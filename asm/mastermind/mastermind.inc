@ A code is PEGS bytes, each a color from 0 to COLORS - 1.

        .include "armcade.inc"

@ Edit these, or override them: as --defsym COLORS=8
        .ifndef COLORS
        .equ    COLORS, 6
        .endif
        .ifndef PEGS
        .equ    PEGS, 4
        .endif
        .ifndef GUESSES
        .equ    GUESSES, 10
        .endif

        .if     COLORS < 2 || COLORS > 8 || PEGS < 2 || PEGS > 7
        .error  "Scoring packs codes into registers: use 2 to 8 colors and 2 to 7 pegs"
        .endif

        .set    CODES, 1                @ COLORS to the power of PEGS
        .rept   PEGS
        .set    CODES, CODES * COLORS
        .endr

@ A row of the history: a guess, followed by its score.
        .equ    ROW_CORRECT, PEGS
        .equ    ROW_MISPLACED, PEGS + 1
        .equ    ROW_SIZE, PEGS + 2

        .equ    CODE_SIZE, 8            @ room for any code, in whole words
        .equ    PACKED_SIZE, 12         @ see packing.s
        .equ    GROUPS, 9 * PEGS + 1    @ see largest_group in hint.s
