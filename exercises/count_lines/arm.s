@ count_lines: a whole program that counts the newlines in its input.
@   in:  standard input, read to its end
@   out: the exit status = the count
        .syntax unified
        .equ    STDIN, 0
        .equ    SYS_EXIT, 1
        .equ    SYS_READ, 3
        .equ    NEWLINE, 10
        .equ    BUFFER_SIZE, 64
        unseen  .req r0                 @ how many bytes of this read are left
        next    .req r1
        char    .req r3
        lines   .req r4

        .global _start
_start:
        mov     lines, #0
.Lread:
        mov     r0, #STDIN
        ldr     next, =buffer
        mov     r2, #BUFFER_SIZE
        mov     r7, #SYS_READ
        svc     #0
        cmp     unseen, #0
        ble     .Lexit                  @ the end of the input, or an error
.Lscan:
        ldrb    char, [next], #1
        cmp     char, #NEWLINE
        addeq   lines, lines, #1
        subs    unseen, unseen, #1
        bne     .Lscan
        b       .Lread
.Lexit:
        mov     r0, lines
        mov     r7, #SYS_EXIT
        svc     #0

        .bss
buffer:
        .space  BUFFER_SIZE
