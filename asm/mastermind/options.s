        .include "mastermind.inc"

        variable reveal
        variable show_codes_left
        variable show_size
        variable show_reviews
        variable code_is_fixed

@ read_options: sets the flags above and, for --code, the secret.
@   in: r0 = argc, r1 = argv, which ends in a null pointer
function read_options
        argv    .req r4
        flag    .req r5
        option  .req r6
        push    {argv, flag, option, lr}
        mov     argv, r1
.Lnext_argument:
        ldr     r0, [argv, #4]!
        cmp     r0, #0
        beq     .Lall_read
        adr     option, .Loptions
.Lnext_option:
        ldmia   option!, {r1, flag}
        cmp     r1, #0
        beq     .Lusage
        ldr     r0, [argv]
        bl      strings_equal
        cmp     r0, #0
        beq     .Lnext_option
        str     r0, [flag]
        ldr     r0, =code_is_fixed
        cmp     flag, r0
        bne     .Lnext_argument

        ldr     r0, [argv, #4]!
        cmp     r0, #0
        beq     .Lusage
        bl      string_length
        ldr     r2, =secret
        bl      parse_code
        cmp     r0, #0
        bne     .Lnext_argument
        b       fail                    @ parse_code has said why
.Lusage:
        print   "Usage: mastermind [--reveal] [--code BRRG] [--codes-left] [--size] [--review]\n"
        b       fail
.Lall_read:
        pop     {argv, flag, option, pc}

.Loptions:
        .word   .Lreveal, reveal
        .word   .Lcode, code_is_fixed
        .word   .Lcodes_left, show_codes_left
        .word   .Lsize, show_size
        .word   .Lreview, show_reviews
        .word   0, 0
end read_options, argv, flag, option

        .section .rodata
.Lreveal:
        .asciz  "--reveal"
.Lcode:
        .asciz  "--code"
.Lcodes_left:
        .asciz  "--codes-left"
.Lsize:
        .asciz  "--size"
.Lreview:
        .asciz  "--review"
