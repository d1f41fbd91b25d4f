// Hangman. libc's strchr(string, character) returns 0 if the string lacks it.

        .equ    LIVES, 7
        .equ    WORD_MAX, 20
        .equ    ALPHABET, 26
        .equ    LOWER_CASE, 0x20        // the bit that a capital lacks
        .equ    EOF, -1                 // getchar's result at the end of input
        .equ    GIVE_UP, '!'

// main
//   out: w0 = exit status
        .global main
main:
        guesses .req w19
        lost    .req w20                // lives
        stp     x19, x20, [sp, #-32]!
        str     lr, [sp, #16]
        adr     x0, ask_length
        bl      printf
        bl      read_number
        bl      load_word
        mov     guesses, #0
        mov     lost, #0
.Lturn:
        mov     w0, lost
        bl      print_board
        cbz     w0, .Lwon
        cmp     lost, #LIVES
        b.eq    .Llost
        bl      get_letter
        cmp     w0, #GIVE_UP
        b.eq    .Lreveal
        adr     x1, guessed
        strb    w0, [x1, guesses, uxtw]
        add     guesses, guesses, #1
        mov     w1, w0
        adr     x0, word
        bl      strchr
        cbnz    x0, .Lturn
        add     lost, lost, #1
        b       .Lturn

.Lwon:
        mov     w0, guesses
        mov     w1, #LIVES
        sub     w1, w1, lost
        bl      congratulate
        b       .Lover
.Llost:
        adr     x0, spelled
        bl      printf
.Lreveal:
        adr     x0, reveal
        adr     x1, word
        bl      printf
.Lover:
        mov     w0, #0
        ldr     lr, [sp, #16]
        ldp     x19, x20, [sp], #32
        ret
        .unreq  guesses
        .unreq  lost

// read_number: reads a line of digits.
//   out: w0 = their value
read_number:
        number  .req w19
        stp     x19, lr, [sp, #-16]!
        mov     number, #0
.Lnext_digit:
        bl      getchar
        subs    w0, w0, #'0'
        b.lt    .Lnumber_read           // the newline
        mov     w1, #10
        madd    number, number, w1, w0
        b       .Lnext_digit
.Lnumber_read:
        mov     w0, number
        ldp     x19, lr, [sp], #16
        ret
        .unreq  number

// load_word: reads the dictionary's words into word, until one has this length.
//   in: w0 = the length
load_word:
        length  .req w19
        file    .req x20
        stp     x19, x20, [sp, #-32]!
        str     lr, [sp, #16]
        mov     length, w0
        adr     x0, file_name
        adr     x1, for_reading
        bl      fopen
        mov     file, x0
.Lnext_word:
        mov     x0, file
        adr     x1, one_word
        adr     x2, word
        bl      fscanf
        adr     x0, word
        bl      strlen
        cmp     w0, length
        b.ne    .Lnext_word
        mov     x0, file
        bl      fclose
        ldr     lr, [sp, #16]
        ldp     x19, x20, [sp], #32
        ret
        .unreq  length
        .unreq  file

// get_letter: asks until the player types a new letter, or gives up.
//   out: w0 = the letter in lowercase, or GIVE_UP
get_letter:
        typed   .req w19
        stp     x19, lr, [sp, #-16]!
.Lask:
        adr     x0, prompt
        bl      printf
        bl      getchar
        cmp     w0, #EOF
        b.eq    .Lgave_up
        cmp     w0, #GIVE_UP
        b.eq    .Lgave_up
        orr     typed, w0, #LOWER_CASE
        bl      getchar                 // the newline
        sub     w0, typed, #'a'
        cmp     w0, #'z' - 'a'
        b.ls    .Lletter                // unsigned, so what is below 'a' is too large
        adr     x0, no_letter
        bl      printf
        b       .Lask
.Lletter:
        adr     x0, guessed
        mov     w1, typed
        bl      strchr
        cbz     x0, .Lnew_letter
        adr     x0, repeated
        mov     w1, typed
        bl      printf
        b       .Lask
.Lgave_up:
        mov     typed, #GIVE_UP
.Lnew_letter:
        mov     w0, typed
        ldp     x19, lr, [sp], #16
        ret
        .unreq  typed

// print_board
//   in:  w0 = the lives lost
//   out: w0 = how many blanks the word still has
print_board:
        lost    .req w19
        blanks  .req w20
        stp     x19, x20, [sp, #-32]!
        str     lr, [sp, #16]
        mov     lost, w0
        adr     x0, word_label
        bl      printf
        adr     x0, word
        bl      print_letters
        mov     blanks, w0
        adr     x0, guessed_label
        bl      printf
        adr     x0, guessed
        bl      print_letters
        adr     x0, lives_label
        mov     w1, lost
        adr     x2, hangman
        bl      printf
        mov     w0, blanks
        ldr     lr, [sp, #16]
        ldp     x19, x20, [sp], #32
        ret
        .unreq  lost
        .unreq  blanks

// print_letters: each after a space, and as a blank unless it has been guessed.
//   in:  x0 = a string
//   out: w0 = how many were blanks
print_letters:
        next    .req x19
        blanks  .req w20
        letter  .req w21
        stp     x19, x20, [sp, #-32]!
        stp     x21, lr, [sp, #16]
        mov     next, x0
        mov     blanks, #0
.Lnext_letter:
        ldrb    letter, [next], #1
        cbz     letter, .Lprinted
        adr     x0, guessed
        mov     w1, letter
        bl      strchr
        cbnz    x0, .Lshow
        mov     letter, #'_'
        add     blanks, blanks, #1
.Lshow:
        adr     x0, spaced
        mov     w1, letter
        bl      printf
        b       .Lnext_letter
.Lprinted:
        mov     w0, blanks
        ldp     x21, lr, [sp, #16]
        ldp     x19, x20, [sp], #32
        ret
        .unreq  next
        .unreq  blanks
        .unreq  letter

// congratulate
//   in: w0 = the guesses made, w1 = the lives left
congratulate:
        left    .req w19
        stp     x19, lr, [sp, #-16]!
        mov     left, w1
        mov     w1, w0
        adr     x2, won_in_one
        adr     x3, won_in_many
        cmp     w1, #1
        csel    x0, x2, x3, eq
        bl      printf
        mov     w1, left
        adr     x2, one_life
        adr     x3, many_lives
        cmp     w1, #1
        csel    x0, x2, x3, eq
        bl      printf
        ldp     x19, lr, [sp], #16
        ret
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
        .space  ALPHABET + 1            // a string, in the order of guessing
