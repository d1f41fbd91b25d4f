        .text
        .global main
main:
        stp     x19, x30, [sp, #-16]!
        // Your code goes here.
        mov     w0, #0
        ldp     x19, x30, [sp], #16
        ret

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
heading:
        .asciz  "Guess %d: "
pegs:
        .asciz  "%c %c %c %c\n"
right_place:
        .asciz  "%d correct color(s) in the correct location\n"
wrong_place:
        .asciz  "%d correct color(s) in the wrong location\n"
repeated:
        .asciz  "You already guessed %c %c %c %c. Try another code.\n"
won_in_one:
        .asciz  "You broke the code in 1 guess!\n"
won_in_many:
        .asciz  "You broke the code in %d guesses!\n"
out_of_guesses:
        .asciz  "Out of guesses. "
reveal:
        .asciz  "The code was %c, %c, %c, %c.\n"
