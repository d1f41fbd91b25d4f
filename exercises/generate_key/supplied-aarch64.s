        .equ    STDIN, 0
        .equ    SYS_READ, 63
        .equ    JUNK, 0xdeadbeefdeadbeef
        .equ    ALL_FLAGS, 0xf0000000

// random_below: stands in for the game's own, so that a run can be repeated.
//   in:  w0 = a limit, which this one ignores
//   out: w0 = the next digit of standard input, or 0 at its end
        .global random_below
        .type   random_below, %function
random_below:
        mov     x0, #'0'
        stp     x0, xzr, [sp, #-16]!    // the digit is read over the saved x0
        mov     x0, #STDIN
        mov     x1, sp
        mov     x2, #1
        mov     x8, #SYS_READ
        svc     #0
        ldr     x0, [sp], #16
        sub     w0, w0, #'0'

        // Overwrite all that a function is allowed to.
        mov     x1, #ALL_FLAGS
        msr     nzcv, x1
        ldr     x1, =JUNK
        .irp    n, 2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18
        mov     x\n, x1
        .endr
        .irp    n, 0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
        dup     v\n\().2d, x1
        .endr
        ret
