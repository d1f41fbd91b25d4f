@ square
@   in:  r0 = n
@   out: r0 = n * n
@ It overwrites all that a function may, so that no caller can rely on luck.
        .syntax unified
        .fpu    neon
        .equ    JUNK, 0xdeadbeef

        .global square
        .type   square, %function
square:
        mul     r0, r0, r0
        ldr     r12, =JUNK
        mov     r1, r12
        mov     r2, r12
        mov     r3, r12
        .irp    n, 0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15
        vdup.32 q\n, r12                @ the floating-point ones too
        .endr
        msr     APSR_nzcvq, r12         @ and the flags
        bx      lr
