        .equ    ROW_CORRECT, 4          // a row is four pegs, and then these two counts
        .equ    ROW_MISPLACED, 5

// print_game: shows a guess and its score.
//   in: x0 = its row, w1 = its number
        .global print_game
print_game:
        row     .req x19
        stp     row, lr, [sp, #-16]!
        mov     row, x0
        adr     x0, heading
        bl      printf                  // the number is in w1 already
        adr     x0, pegs
        mov     x1, row
        bl      print_code
        adr     x0, right_place
        ldrb    w1, [row, #ROW_CORRECT]
        bl      printf
        adr     x0, wrong_place
        ldrb    w1, [row, #ROW_MISPLACED]
        bl      printf
        ldp     row, lr, [sp], #16
        ret
        .unreq  row

// print_code: prints a message that has a code's letters in it.
//   in: x0 = a format with four %c, x1 = code
print_code:
        code    .req x9
        names   .req x10
        mov     code, x1
        adr     names, letters
        ldrb    w1, [code]
        ldrb    w1, [names, x1]
        ldrb    w2, [code, #1]
        ldrb    w2, [names, x2]
        ldrb    w3, [code, #2]
        ldrb    w3, [names, x3]
        ldrb    w4, [code, #3]
        ldrb    w4, [names, x4]
        b       printf                  // which returns to our caller
        .unreq  code
        .unreq  names

        .section .rodata
letters:
        .asciz  "RGBYWP"
heading:
        .asciz  "Guess %d: "
pegs:
        .asciz  "%c %c %c %c\n"
right_place:
        .asciz  "%d correct color(s) in the correct location\n"
wrong_place:
        .asciz  "%d correct color(s) in the wrong location\n"
