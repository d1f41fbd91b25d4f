        .include "hangman.inc"

        variable evil
        variable dictionary_path

@ read_options: sets evil, dictionary_path and, for --word, the secret.
@   in: r0 = argc, r1 = argv, which ends in a null pointer
        argv    .req r4
        argument .req r5
function read_options
        push    {argv, argument, r6, lr}
        mov     argv, r1
        string  r0, "dictionary.txt"
        store   r0, dictionary_path
.Lnext_option:
        ldr     argument, [argv, #4]!
        cmp     argument, #0
        beq     .Loptions_read

        mov     r0, argument
        string  r1, "--evil"
        bl      strings_equal
        cmp     r0, #0
        bne     .Levil

        mov     r0, argument
        string  r1, "--word"
        bl      strings_equal
        cmp     r0, #0
        bne     .Lword

        ldrb    r0, [argument]
        cmp     r0, #'-'
        beq     .Lusage
        store   argument, dictionary_path
        b       .Lnext_option

.Levil:
        store   r0, evil
        b       .Lnext_option

.Lword:
        ldr     r0, [argv, #4]!
        cmp     r0, #0
        beq     .Lusage
        bl      string_length
        sub     r2, r1, #WORD_MIN
        cmp     r2, #WORD_MAX - WORD_MIN
        bhi     .Lbad_word
        store   r1, secret_length
        ldr     r2, =secret
        bl      copy_letters
        cmp     r0, #0
        bne     .Lnext_option
.Lbad_word:
        print   "The word must be 2 to 20 letters from A to Z, with nothing between them.\n"
        b       fail

.Loptions_read:
        load    r0, evil                @ an evil game has no one word
        load    r1, secret_length
        cmp     r0, #0
        cmpne   r1, #0
        popeq   {argv, argument, r6, pc}
.Lusage:
        print   "Usage: hangman [--evil | --word WORD] [dictionary]\n"
        b       fail
end read_options
