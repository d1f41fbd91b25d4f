@ in:  r0 = the address of row
@ in:  r1 = number
        .syntax unified
        .text
        .global print_game
print_game:
        push    {r4, lr}
        @ Your code goes here.
        pop     {r4, pc}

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
