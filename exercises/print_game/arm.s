        .syntax unified
        .equ    ROW_CORRECT, 4          @ a row is four pegs, and then these two counts
        .equ    ROW_MISPLACED, 5

@ print_game: shows a guess and its score.
@   in: r0 = its row, r1 = its number
        .global print_game
print_game:
        row     .req r4
        push    {row, lr}
        mov     row, r0
        ldr     r0, =heading
        bl      printf                  @ the number is in r1 already
        ldr     r0, =pegs
        mov     r1, row
        bl      print_code
        ldr     r0, =right_place
        ldrb    r1, [row, #ROW_CORRECT]
        bl      printf
        ldr     r0, =wrong_place
        ldrb    r1, [row, #ROW_MISPLACED]
        bl      printf
        pop     {row, pc}
        .unreq  row

@ print_code: prints a message that has a code's letters in it.
@   in: r0 = a format with four %c, r1 = code
print_code:
        code    .req r4
        names   .req ip
        push    {code, lr}
        sub     sp, sp, #8              @ for printf's fifth argument
        mov     code, r1
        ldr     names, =letters
        ldrb    r1, [code, #3]
        ldrb    r1, [names, r1]
        str     r1, [sp]
        ldrb    r1, [code]
        ldrb    r1, [names, r1]
        ldrb    r2, [code, #1]
        ldrb    r2, [names, r2]
        ldrb    r3, [code, #2]
        ldrb    r3, [names, r3]
        bl      printf
        add     sp, sp, #8
        pop     {code, pc}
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
