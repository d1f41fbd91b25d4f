@ move: stands for moving one disc. The judge notes each call, so it has no work to do.
@   in:  r0 = from, r1 = to
@   out: nothing
@ It overwrites all that a function may, so that no caller can rely on luck.
        .syntax unified
        .fpu    neon
        .equ    JUNK, 0xdeadbeef

        .global move
        .type   move, %function
move:
        ldr     r12, =JUNK
        mov     r0, r12
        mov     r1, r12
        mov     r2, r12
        mov     r3, r12
        .irp    n, 0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15
        vdup.32 q\n, r12                @ the floating-point ones too
        .endr
        msr     APSR_nzcvq, r12         @ and the flags
        bx      lr
