        .include "wordmind.inc"

        variable hard_mode
        variable takes_any
        variable show_reviews
        variable fixed_word

@ read_options: sets the variables above, and the paths of the alphabet and the lists.
@   in: r0 = argc, r1 = argv, which ends in a null pointer
function read_options
        argv    .req r4
        option  .req r5
        setting .req r6
        has_value .req r7
        push    {r3-r7, lr}
        mov     argv, r1
.Lnext_argument:
        ldr     r0, [argv, #4]!
        cmp     r0, #0
        beq     .Lall_read
        ldrb    r1, [r0]
        cmp     r1, #'-'
        bne     .Lpath
        adr     option, .Loptions
.Lnext_option:
        ldmia   option!, {r1, setting, has_value}
        cmp     r1, #0
        beq     .Lusage
        ldr     r0, [argv]
        bl      strings_equal
        cmp     r0, #0
        beq     .Lnext_option
        cmp     has_value, #0
        ldrne   r0, [argv, #4]!
        str     r0, [setting]
        cmp     r0, #0
        bne     .Lnext_argument
        b       .Lusage

.Lpath:
        ldr     r1, =answers
        ldr     r2, [r1, #LIST_PATH]
        cmp     r2, #0
        ldrne   r1, =more_guesses
        ldr     r2, [r1, #LIST_PATH]
        cmp     r2, #0
        streq   r0, [r1, #LIST_PATH]
        beq     .Lnext_argument
.Lusage:
        print   "Usage: wordmind [--hard] [--any] [--review] [--word WORD] [--alphabet FILE] "
        print   "<answers> [more guesses]\n"
        b       fail
.Lall_read:
        load    r0, answers + LIST_PATH
        cmp     r0, #0
        beq     .Lusage
        pop     {r3-r7, pc}

.Loptions:
        .word   .Lhard, hard_mode, 0
        .word   .Lany, takes_any, 0
        .word   .Lreview, show_reviews, 0
        .word   .Lword, fixed_word, 1
        .word   .Lalphabet, alphabet_path, 1
        .word   0, 0, 0
end read_options, argv, option, setting, has_value

        .section .rodata
.Lhard:
        .asciz  "--hard"
.Lany:
        .asciz  "--any"
.Lreview:
        .asciz  "--review"
.Lword:
        .asciz  "--word"
.Lalphabet:
        .asciz  "--alphabet"
