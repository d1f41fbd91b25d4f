// count_lines: a whole program that counts the newlines in its input.
//   in:  standard input, read to its end
//   out: the exit status = the count
        .equ    STDIN, 0
        .equ    SYS_READ, 63
        .equ    SYS_EXIT, 93
        .equ    NEWLINE, 10
        .equ    BUFFER_SIZE, 64
        unseen  .req x0                 // how many bytes of this read are left
        next    .req x1
        char    .req w3
        lines   .req w4

        .global _start
_start:
        mov     lines, #0
.Lread:
        mov     x0, #STDIN
        ldr     next, =buffer
        mov     x2, #BUFFER_SIZE
        mov     x8, #SYS_READ
        svc     #0
        cmp     unseen, #0
        b.le    .Lexit                  // the end of the input, or an error
.Lscan:
        ldrb    char, [next], #1
        cmp     char, #NEWLINE
        b.ne    .Lseen
        add     lines, lines, #1
.Lseen:
        subs    unseen, unseen, #1
        b.ne    .Lscan
        b       .Lread
.Lexit:
        mov     w0, lines
        mov     x8, #SYS_EXIT
        svc     #0

        .bss
buffer:
        .space  BUFFER_SIZE
