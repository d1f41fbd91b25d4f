@ The first and the last instructions of every program.

        .include "armcade.inc"

@ Linux starts us with argc on top of the stack and the argv pointers above it.
@ Calls main(r0 = argc, r1 = argv) and exits with its result.
function _start
        ldr     r0, [sp]
        add     r1, sp, #4
        bl      main
        mov     r4, r0
        mov     r0, #STDOUT
        bl      flush
        mov     r0, r4
        syscall SYS_EXIT
end _start

@ fail: ends the program because it cannot go on. Print the cause first:
@ whatever is still buffered goes to stderr. Does not return.
function fail
        mov     r0, #STDERR
        bl      flush
        mov     r0, #EXIT_FAILED
        syscall SYS_EXIT
end fail
