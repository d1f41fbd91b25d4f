@ in:  r0 = the address of guess
        .syntax unified
        .text
        .global get_guess
get_guess:
        push    {r4, lr}
        @ Your code goes here.
        pop     {r4, pc}

        .data
letters:
        .asciz  "RGBYWP"
prompt:
        .asciz  "Your guess?\n"
one_color:
        .asciz  "That is 1 color. "
many_colors:
        .asciz  "That is %d colors. "
no_color:
        .asciz  "That holds something that is no color. "
rule:
        .asciz  "A code is 4 colors from R G B Y W P (or 1 to 6).\n"
