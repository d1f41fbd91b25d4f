        .include "armcade.inc"

@ random_below: every result is equally likely.
@   in:  r0 = bound, at least 1
@   out: r0 = a number from 0 to bound - 1
@ A remainder would favor the low numbers. Instead, keep just enough random bits
@ to cover the bound, and draw again when they land beyond it.
function random_below
        bound   .req r4
        spare   .req r5                 @ high bits that the bound does not need
        push    {r0, bound, spare, lr}  @ r0's slot receives the random word
        mov     bound, r0
        sub     r0, bound, #1
        clz     spare, r0
.Ldraw:
        mov     r0, sp
        mov     r1, #4
        mov     r2, #0
        syscall SYS_GETRANDOM
        cmp     r0, #4
        bne     .Lno_randomness
        ldr     r0, [sp]
        lsr     r0, r0, spare
        cmp     r0, bound
        bhs     .Ldraw
        pop     {r1, bound, spare, pc}
.Lno_randomness:
        print   "The getrandom system call failed. It needs Linux 3.17 or later.\n"
        b       fail
end random_below, bound, spare
