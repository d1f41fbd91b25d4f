@ Buffered output. read_line and the end of the program flush it, so a whole
@ board costs one system call.

        .include "armcade.inc"

        .equ    OUTPUT_SIZE, 256
        .equ    DIGITS_SIZE, 16         @ ten digits and a zero, rounded up for sp
        .equ    ONE_TENTH, 0xcccccccd   @ 2^35 / 10, rounded up

        variable output_used
        variable output_buffer, OUTPUT_SIZE

@ flush: writes out the buffer.
@   in: r0 = file descriptor
function flush
        descriptor .req r4
        next    .req r5
        left    .req r6
        push    {descriptor, next, left, lr}
        mov     descriptor, r0
        ldr     next, =output_buffer
        load    left, output_used
.Lwrite:
        cmp     left, #0
        beq     .Lflushed
        mov     r0, descriptor
        mov     r1, next
        mov     r2, left
        syscall SYS_WRITE
        cmp     r0, #0                  @ write may take only a part
        addgt   next, next, r0
        subgt   left, left, r0
        bgt     .Lwrite                 @ on an error nobody is listening: drop the rest
.Lflushed:
        mov     r0, #0
        store   r0, output_used
        pop     {descriptor, next, left, pc}
end flush, descriptor, next, left

@ print_char
@   in: r0 = character
function print_char
        ldr     r1, =output_used
        ldr     r2, [r1]
        ldr     r3, =output_buffer
        strb    r0, [r3, r2]
        add     r2, r2, #1
        str     r2, [r1]
        cmp     r2, #OUTPUT_SIZE
        bxlo    lr
        mov     r0, #STDOUT
        b       flush                   @ a tail call: flush returns to our caller
end print_char

@ print_string
@   in: r0 = text that ends in a zero byte
@ This is print_char in a loop, with the count kept in a register meanwhile.
function print_string
        used    .req r2
        load    used, output_used
        ldr     r3, =output_buffer
.Lnext_char:
        ldrb    r1, [r0], #1
        cmp     r1, #0
        beq     .Lcopied
        strb    r1, [r3, used]
        add     used, used, #1
        cmp     used, #OUTPUT_SIZE
        blo     .Lnext_char
        store   used, output_used
        push    {r0, lr}
        mov     r0, #STDOUT
        bl      flush
        pop     {r0, lr}
        b       print_string            @ again, for the rest of the text
.Lcopied:
        store   used, output_used
        bx      lr
end print_string, used

@ print_number: in decimal.
@   in: r0 = unsigned number
@ ARMv6 has no divide instruction, so we multiply by a tenth in fixed point.
function print_number
        digit   .req r1
        tens    .req r2
        push    {r4, lr}
        mov     digit, sp               @ digits come out last first, so fill backwards
        sub     sp, sp, #DIGITS_SIZE
        mov     r3, #0
        strb    r3, [digit, #-1]!
        ldr     ip, =ONE_TENTH
.Lnext_digit:
        umull   r3, tens, r0, ip
        lsr     tens, tens, #3
        add     r3, tens, tens, lsl #2
        sub     r3, r0, r3, lsl #1      @ number - 10 * tens
        add     r3, r3, #'0'
        strb    r3, [digit, #-1]!
        movs    r0, tens
        bne     .Lnext_digit
        mov     r0, digit
        bl      print_string
        add     sp, sp, #DIGITS_SIZE
        pop     {r4, pc}
end print_number, digit, tens

@ print_count: a number and its noun, as in "1 life" and "6 lives".
@   in: r0 = number, r1 = text to follow 1, r2 = text to follow any other number
function print_count
        noun    .req r4
        push    {noun, lr}
        cmp     r0, #1
        moveq   noun, r1
        movne   noun, r2
        bl      print_number
        mov     r0, noun
        pop     {noun, lr}
        b       print_string
end print_count, noun
