        .syntax unified
        .text
        .global main
main:
        push    {r4, lr}
        @ Your code goes here.
        mov     r0, #0
        pop     {r4, pc}

        .data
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
