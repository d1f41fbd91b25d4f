        .syntax unified
        .fpu    vfpv3
        .equ    STDIN, 0
        .equ    SYS_READ, 3
        .equ    JUNK, 0xdeadbeef

@ random_below: stands in for the game's own, so that a run can be repeated.
@   in:  r0 = a limit, which this one ignores
@   out: r0 = the next digit of standard input, or 0 at its end
        .global random_below
        .type   random_below, %function
random_below:
        mov     r0, #'0'
        push    {r0, r1, r7, lr}        @ the digit is read over the saved r0
        mov     r0, #STDIN
        mov     r1, sp
        mov     r2, #1
        mov     r7, #SYS_READ
        svc     #0
        pop     {r0, r1}
        sub     r0, r0, #'0'

        @ Overwrite all that a function is allowed to.
        ldr     r1, =JUNK
        .irp    register, r2, r3, ip, lr
        mov     \register, r1
        .endr
        .irp    n, 0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
        vmov    d\n, r1, r1
        .endr
        msr     APSR_nzcvq, r1
        pop     {r7, pc}
