// in:  x0 = the address of row
// in:  w1 = number
        .text
        .global print_game
print_game:
        stp     x19, x30, [sp, #-16]!
        // Your code goes here.
        ldp     x19, x30, [sp], #16
        ret

        .data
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
