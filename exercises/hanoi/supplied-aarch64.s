// move: stands for moving one disc. The judge notes each call, so it has no work to do.
//   in:  w0 = from, w1 = to
//   out: nothing
// It overwrites all that a function may, so that no caller can rely on luck.
        .equ    JUNK, 0xdeadbeefdeadbeef
        .equ    JUNK_FLAGS, 0xd0000000

        .global move
        .type   move, %function
move:
        ldr     x18, =JUNK
        .irp    n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
        mov     x\n, x18
        .endr
        .irp    n, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
        dup     v\n\().2d, x18          // the floating-point ones too
        .endr
        .irp    n, 8, 9, 10, 11, 12, 13, 14, 15
        mov     v\n\().d[1], x18        // only the lower halves of these are kept
        .endr
        mov     x17, #JUNK_FLAGS
        msr     nzcv, x17               // and the flags
        ret
