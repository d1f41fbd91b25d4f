// write_line: prints a text and a newline, some number of times.
//   in:  x0 = the address of the text, w1 = its length, w2 = times, at least 1
//   out: nothing
        .equ    STDOUT, 1
        .equ    SYS_WRITE, 64
        text    .req x3
        length  .req w4
        times   .req w5

        .global write_line
write_line:
        mov     text, x0                // write needs x0 to x2 for itself
        mov     length, w1
        mov     times, w2
        mov     x8, #SYS_WRITE
.Lnext:
        mov     x0, #STDOUT
        mov     x1, text
        mov     w2, length
        svc     #0
        mov     x0, #STDOUT             // the first write left its result here
        ldr     x1, =newline
        mov     x2, #1
        svc     #0
        subs    times, times, #1
        b.ne    .Lnext
        ret

        .data
newline:
        .ascii  "\n"
