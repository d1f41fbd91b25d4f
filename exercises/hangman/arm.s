@ Hangman. libc's strchr(string, character) returns 0 if the string lacks it.

        .syntax unified
        .equ    LIVES, 7
        .equ    WORD_MAX, 20
        .equ    ALPHABET, 26
        .equ    LOWER_CASE, 0x20        @ the bit that a capital lacks
        .equ    EOF, -1                 @ getchar's result at the end of input
        .equ    GIVE_UP, '!'

@ main
@   out: r0 = exit status
        .global main
main:
        guesses .req r4
        lost    .req r5                 @ lives
        push    {guesses, lost, r6, lr} @ r6 keeps sp a multiple of 8
        ldr     r0, =ask_length
        bl      printf
        bl      read_number
        bl      load_word
        mov     guesses, #0
        mov     lost, #0
.Lturn:
        mov     r0, lost
        bl      print_board
        cmp     r0, #0
        beq     .Lwon
        cmp     lost, #LIVES
        beq     .Llost
        bl      get_letter
        cmp     r0, #GIVE_UP
        beq     .Lreveal
        ldr     r1, =guessed
        strb    r0, [r1, guesses]
        add     guesses, guesses, #1
        mov     r1, r0
        ldr     r0, =word
        bl      strchr
        cmp     r0, #0
        addeq   lost, lost, #1
        b       .Lturn

.Lwon:
        mov     r0, guesses
        rsb     r1, lost, #LIVES
        bl      congratulate
        b       .Lover
.Llost:
        ldr     r0, =spelled
        bl      printf
.Lreveal:
        ldr     r0, =reveal
        ldr     r1, =word
        bl      printf
.Lover:
        mov     r0, #0
        pop     {guesses, lost, r6, pc}
        .unreq  guesses
        .unreq  lost

@ read_number: reads a line of digits.
@   out: r0 = their value
read_number:
        number  .req r4
        push    {number, lr}
        mov     number, #0
.Lnext_digit:
        bl      getchar
        subs    r0, r0, #'0'
        blt     .Lnumber_read           @ the newline
        mov     r1, #10
        mla     number, r1, number, r0
        b       .Lnext_digit
.Lnumber_read:
        mov     r0, number
        pop     {number, pc}
        .unreq  number

@ load_word: reads the dictionary's words into word, until one has this length.
@   in: r0 = the length
load_word:
        length  .req r4
        file    .req r5
        push    {length, file, r6, lr}
        mov     length, r0
        ldr     r0, =file_name
        ldr     r1, =for_reading
        bl      fopen
        mov     file, r0
.Lnext_word:
        mov     r0, file
        ldr     r1, =one_word
        ldr     r2, =word
        bl      fscanf
        ldr     r0, =word
        bl      strlen
        cmp     r0, length
        bne     .Lnext_word
        mov     r0, file
        bl      fclose
        pop     {length, file, r6, pc}
        .unreq  length
        .unreq  file

@ get_letter: asks until the player types a new letter, or gives up.
@   out: r0 = the letter in lowercase, or GIVE_UP
get_letter:
        typed   .req r4
        push    {typed, lr}
.Lask:
        ldr     r0, =prompt
        bl      printf
        bl      getchar
        cmp     r0, #EOF
        moveq   r0, #GIVE_UP
        cmp     r0, #GIVE_UP
        beq     .Lanswered
        orr     typed, r0, #LOWER_CASE
        bl      getchar                 @ the newline
        sub     r0, typed, #'a'
        cmp     r0, #'z' - 'a'
        bls     .Lletter                @ unsigned, so what is below 'a' is too large
        ldr     r0, =no_letter
        bl      printf
        b       .Lask
.Lletter:
        ldr     r0, =guessed
        mov     r1, typed
        bl      strchr
        cmp     r0, #0
        beq     .Lnew_letter
        ldr     r0, =repeated
        mov     r1, typed
        bl      printf
        b       .Lask
.Lnew_letter:
        mov     r0, typed
.Lanswered:
        pop     {typed, pc}
        .unreq  typed

@ print_board
@   in:  r0 = the lives lost
@   out: r0 = how many blanks the word still has
print_board:
        lost    .req r4
        blanks  .req r5
        push    {lost, blanks, r6, lr}
        mov     lost, r0
        ldr     r0, =word_label
        bl      printf
        ldr     r0, =word
        bl      print_letters
        mov     blanks, r0
        ldr     r0, =guessed_label
        bl      printf
        ldr     r0, =guessed
        bl      print_letters
        ldr     r0, =lives_label
        mov     r1, lost
        ldr     r2, =hangman
        bl      printf
        mov     r0, blanks
        pop     {lost, blanks, r6, pc}
        .unreq  lost
        .unreq  blanks

@ print_letters: each after a space, and as a blank unless it has been guessed.
@   in:  r0 = a string
@   out: r0 = how many were blanks
print_letters:
        next    .req r4
        blanks  .req r5
        letter  .req r6
        push    {next, blanks, letter, lr}
        mov     next, r0
        mov     blanks, #0
.Lnext_letter:
        ldrb    letter, [next], #1
        cmp     letter, #0
        beq     .Lprinted
        ldr     r0, =guessed
        mov     r1, letter
        bl      strchr
        cmp     r0, #0
        moveq   letter, #'_'
        addeq   blanks, blanks, #1
        ldr     r0, =spaced
        mov     r1, letter
        bl      printf
        b       .Lnext_letter
.Lprinted:
        mov     r0, blanks
        pop     {next, blanks, letter, pc}
        .unreq  next
        .unreq  blanks
        .unreq  letter

@ congratulate
@   in: r0 = the guesses made, r1 = the lives left
congratulate:
        left    .req r4
        push    {left, lr}
        mov     left, r1
        mov     r1, r0
        cmp     r1, #1
        ldreq   r0, =won_in_one
        ldrne   r0, =won_in_many
        bl      printf
        mov     r1, left
        cmp     r1, #1
        ldreq   r0, =one_life
        ldrne   r0, =many_lives
        bl      printf
        pop     {left, pc}
        .unreq  left

        .section .rodata
file_name:
        .asciz  "dictionary.txt"
for_reading:
        .asciz  "r"
one_word:
        .asciz  "%20s"
ask_length:
        .asciz  "How long of a word do you want to play with?\n"
word_label:
        .asciz  "Word:"
spaced:
        .asciz  " %c"
guessed_label:
        .asciz  "\nLetters guessed:"
lives_label:
        .asciz  "\nNumber of lives lost: %.*s\n"
hangman:
        .asciz  "HANGMAN"
prompt:
        .asciz  "Your guess?\n"
repeated:
        .asciz  "You already guessed %c. Try something else.\n"
no_letter:
        .asciz  "A guess is one letter from A to Z, or the whole word.\n"
won_in_one:
        .asciz  "Congratulations! You figured out my word in 1 guess and had "
won_in_many:
        .asciz  "Congratulations! You figured out my word in %d guesses and had "
one_life:
        .asciz  "1 life left!\n"
many_lives:
        .asciz  "%d lives left!\n"
spelled:
        .asciz  "You spelled HANGMAN. "
reveal:
        .asciz  "My word was %s.\n"

        .bss
word:
        .space  WORD_MAX + 1
guessed:
        .space  ALPHABET + 1            @ a string, in the order of guessing
