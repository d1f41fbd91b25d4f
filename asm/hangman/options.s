        .include "hangman.inc"

        variable evil
        variable fixed_word
        variable dictionary_path

@ read_options: sets the variables above.
@   in: r0 = argc, r1 = argv, which ends in a null pointer
function read_options
        argv    .req r4
        argument .req r5
        setting .req r6                 @ the variable for an option's value
        push    {argv, argument, setting, lr}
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

        ldr     setting, =fixed_word
        mov     r0, argument
        string  r1, "--word"
        bl      strings_equal
        cmp     r0, #0
        bne     .Lvalue

        ldr     setting, =alphabet_path
        mov     r0, argument
        string  r1, "--alphabet"
        bl      strings_equal
        cmp     r0, #0
        bne     .Lvalue

        ldrb    r0, [argument]
        cmp     r0, #'-'
        beq     .Lusage
        store   argument, dictionary_path
        b       .Lnext_option

.Levil:
        store   r0, evil
        b       .Lnext_option

.Lvalue:
        ldr     r0, [argv, #4]!
        str     r0, [setting]
        cmp     r0, #0
        bne     .Lnext_option
.Lusage:
        print   "Usage: hangman [--evil | --word WORD] [--alphabet FILE] [dictionary]\n"
        b       fail

.Loptions_read:
        load    r0, evil                @ an evil game has no one word
        load    r1, fixed_word
        cmp     r0, #0
        cmpne   r1, #0
        bne     .Lusage
        pop     {argv, argument, setting, pc}
end read_options, argv, argument, setting
