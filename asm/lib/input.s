@ Input by lines. read may deliver one byte or several lines at a time, so the
@ bytes wait in a buffer until they are asked for.

        .include "armcade.inc"

        .equ    INPUT_SIZE, 128

        variable input_next
        variable input_end
        variable input_buffer, INPUT_SIZE
        variable input_line, LINE_SIZE + 1

@ read_byte
@   out: r0 = the next byte of stdin, or -1 at its end
function read_byte
        load    r1, input_next
        load    r2, input_end
        cmp     r1, r2
        blo     .Lbuffered
        mov     r0, #STDIN
        ldr     r1, =input_buffer
        mov     r2, #INPUT_SIZE
        syscall SYS_READ
        cmp     r0, #0
        movle   r0, #-1
        bxle    lr
        add     r2, r1, r0
        store   r2, input_end
.Lbuffered:
        ldrb    r0, [r1], #1
        store   r1, input_next
        bx      lr
end read_byte

@ read_line: shows what has been printed, then reads a line and drops the white
@ space around it. The end of input reads as the line "!", which gives up.
@   out: r0 = the line, and a zero byte after it
@        r1 = its length in bytes; above LINE_SIZE, it was too long to keep
@        r2 = its only character, or 0 unless it has exactly one
function read_line
        line    .req r4
        seen    .req r5                 @ bytes since the first visible one
        length  .req r6                 @ the same, up to the last visible one
        push    {line, seen, length, lr}
        mov     r0, #STDOUT
        bl      flush
        ldr     line, =input_line
        mov     seen, #0
        mov     length, #0
.Lnext_byte:
        bl      read_byte
        cmp     r0, #0
        blt     .Lend_of_input
        cmp     r0, #'\n'
        beq     .Lline_read
        cmp     r0, #' '
        addhi   length, seen, #1
        cmp     length, #0
        beq     .Lnext_byte             @ still in the leading white space
        cmp     seen, #LINE_SIZE
        strblo  r0, [line, seen]
        addlo   seen, seen, #1
        b       .Lnext_byte
.Lend_of_input:
        cmp     length, #0              @ a last line needs no newline
        moveq   r0, #GIVE_UP
        strbeq  r0, [line]
        moveq   length, #1
.Lline_read:
        mov     r0, #0
        cmp     length, #LINE_SIZE
        strbls  r0, [line, length]
        mov     r0, line
        mov     r1, length
        cmp     length, #1
        ldrbeq  r2, [line]
        movne   r2, #0
        pop     {line, seen, length, pc}
end read_line, line, seen, length
