@ write_line: prints a text and a newline, some number of times.
@   in:  r0 = the address of the text, r1 = its length, r2 = times, at least 1
@   out: nothing
        .syntax unified
        .equ    STDOUT, 1
        .equ    SYS_WRITE, 4
        text    .req r3
        length  .req r4
        times   .req r5

        .global write_line
write_line:
        push    {length, times, r7, lr}
        mov     text, r0                @ write needs r0 to r2 for itself
        mov     length, r1
        mov     times, r2
        mov     r7, #SYS_WRITE
.Lnext:
        mov     r0, #STDOUT
        mov     r1, text
        mov     r2, length
        svc     #0
        mov     r0, #STDOUT             @ the first write left its result here
        ldr     r1, =newline
        mov     r2, #1
        svc     #0
        subs    times, times, #1
        bne     .Lnext
        pop     {length, times, r7, lr}
        bx      lr

        .data
newline:
        .ascii  "\n"
