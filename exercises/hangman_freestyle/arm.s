@ Hangman, with a word of its own.

        .syntax unified
        .equ    LIVES, 7
        .equ    WORDS, 64               @ a power of two, so a mask draws one
        .equ    WORD_MAX, 10
        .equ    LOWER_CASE, 0x20        @ the bit that a capital lacks

@ main
@   out: r0 = exit status
        .global main
main:
        lost    .req r4                 @ lives
        push    {lost, lr}
        bl      draw_word
        mov     lost, #0
.Lturn:
        ldr     r0, =status
        ldr     r1, =board
        mov     r2, lost
        ldr     r3, =hangman
        bl      printf
.Lnext_char:
        bl      getchar
        cmp     r0, #0
        blt     .Llost                  @ the input has ended
        cmp     r0, #' '
        ble     .Lnext_char             @ a space or a newline
        orr     r0, r0, #LOWER_CASE
        bl      reveal
        cmp     r0, #0
        addeq   lost, lost, #1
        ldr     r0, =board
        ldr     r1, =word
        bl      strcmp
        cmp     r0, #0
        beq     .Lwon
        cmp     lost, #LIVES
        bne     .Lturn
.Llost:
        ldr     r0, =hanged
        b       .Lover
.Lwon:
        ldr     r0, =won
.Lover:
        ldr     r1, =word
        bl      printf
        mov     r0, #0
        pop     {lost, pc}
        .unreq  lost

@ draw_word: reads a random word of the dictionary, and gives board a blank for each letter.
draw_word:
        skips   .req r4                 @ how many words come before it
        file    .req r5
        push    {skips, file, r6, lr}   @ r6 keeps sp a multiple of 8
        mov     r0, #0
        bl      time
        bl      srand
        bl      rand
        and     skips, r0, #WORDS - 1
        ldr     r0, =file_name
        ldr     r1, =for_reading
        bl      fopen
        mov     file, r0
.Lnext_word:
        mov     r0, file
        ldr     r1, =one_word
        ldr     r2, =word
        bl      fscanf
        subs    skips, skips, #1
        bge     .Lnext_word
        mov     r0, file
        bl      fclose
        ldr     r0, =word
        bl      strlen
        mov     r2, r0
        mov     r1, #'_'
        ldr     r0, =board
        bl      memset
        pop     {skips, file, r6, pc}
        .unreq  skips
        .unreq  file

@ reveal: puts a letter on the board, wherever the word has it.
@   in:  r0 = the letter
@   out: r0 = how many places that is
reveal:
        letter  .req r0
        next    .req r1
        place   .req r2
        found   .req r3
        hidden  .req ip                 @ the word's letter at this place
        ldr     next, =word
        ldr     place, =board
        mov     found, #0
.Lnext_letter:
        ldrb    hidden, [next], #1
        cmp     hidden, letter
        strbeq  letter, [place]
        addeq   found, found, #1
        add     place, place, #1
        cmp     hidden, #0
        bne     .Lnext_letter
        mov     r0, found
        bx      lr
        .unreq  letter
        .unreq  next
        .unreq  place
        .unreq  found
        .unreq  hidden

        .section .rodata
file_name:
        .asciz  "dictionary.txt"
for_reading:
        .asciz  "r"
one_word:
        .asciz  "%10s"
status:
        .asciz  "Word: %s\nLives lost: %.*s\nYour letter: "
hangman:
        .asciz  "HANGMAN"
won:
        .asciz  "Yes, it is %s!\n"
hanged:
        .asciz  "Game over. It was %s.\n"

        .bss
word:
        .space  WORD_MAX + 1
board:
        .space  WORD_MAX + 1            @ the word as the player sees it
