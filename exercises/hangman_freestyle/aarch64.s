// Hangman, with a word of its own.

        .equ    LIVES, 7
        .equ    WORDS, 64               // a power of two, so a mask draws one
        .equ    WORD_MAX, 10
        .equ    LOWER_CASE, 0x20        // the bit that a capital lacks

// main
//   out: w0 = exit status
        .global main
main:
        lost    .req w19                // lives
        stp     x19, lr, [sp, #-16]!
        bl      draw_word
        mov     lost, #0
.Lturn:
        adr     x0, status
        adr     x1, board
        mov     w2, lost
        adr     x3, hangman
        bl      printf
.Lnext_char:
        bl      getchar
        cmp     w0, #0
        b.lt    .Llost                  // the input has ended
        cmp     w0, #' '
        b.le    .Lnext_char             // a space or a newline
        orr     w0, w0, #LOWER_CASE
        bl      reveal
        cmp     w0, #0
        cinc    lost, lost, eq
        adr     x0, board
        adr     x1, word
        bl      strcmp
        cbz     w0, .Lwon
        cmp     lost, #LIVES
        b.ne    .Lturn
.Llost:
        adr     x0, hanged
        b       .Lover
.Lwon:
        adr     x0, won
.Lover:
        adr     x1, word
        bl      printf
        mov     w0, #0
        ldp     x19, lr, [sp], #16
        ret
        .unreq  lost

// draw_word: reads a random word of the dictionary, and gives board a blank for each letter.
draw_word:
        skips   .req w19                // how many words come before it
        file    .req x20
        stp     x19, x20, [sp, #-32]!
        str     lr, [sp, #16]
        mov     x0, #0
        bl      time
        bl      srand
        bl      rand
        and     skips, w0, #WORDS - 1
        adr     x0, file_name
        adr     x1, for_reading
        bl      fopen
        mov     file, x0
.Lnext_word:
        mov     x0, file
        adr     x1, one_word
        adr     x2, word
        bl      fscanf
        subs    skips, skips, #1
        b.ge    .Lnext_word
        mov     x0, file
        bl      fclose
        adr     x0, word
        bl      strlen
        mov     x2, x0
        mov     w1, #'_'
        adr     x0, board
        bl      memset
        ldr     lr, [sp, #16]
        ldp     x19, x20, [sp], #32
        ret
        .unreq  skips
        .unreq  file

// reveal: puts a letter on the board, wherever the word has it.
//   in:  w0 = the letter
//   out: w0 = how many places that is
reveal:
        letter  .req w0
        next    .req x1
        place   .req x2
        found   .req w3
        hidden  .req w4                 // the word's letter at this place
        adr     next, word
        adr     place, board
        mov     found, #0
.Lnext_letter:
        ldrb    hidden, [next], #1
        cmp     hidden, letter
        b.ne    .Lcompared
        strb    letter, [place]
        add     found, found, #1
.Lcompared:
        add     place, place, #1
        cbnz    hidden, .Lnext_letter
        mov     w0, found
        ret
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
        .space  WORD_MAX + 1            // the word as the player sees it
