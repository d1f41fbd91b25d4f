@ Scratch memory. Armcade saves a process between moves, so a big table that is
@ needed for one move is borrowed from Linux and handed back.

        .include "armcade.inc"

        .equ    PROT_READ_WRITE, 3
        .equ    MAP_PRIVATE_ANONYMOUS, 0x22
        .equ    ERRNO_MAX, 4096

@ borrow_memory
@   in:  r0 = size in bytes
@   out: r0 = address of that many zero bytes
function borrow_memory
        push    {r4, r5}
        mov     r1, r0
        mov     r0, #0
        mov     r2, #PROT_READ_WRITE
        mov     r3, #MAP_PRIVATE_ANONYMOUS
        mov     r4, #-1
        mov     r5, #0
        syscall SYS_MMAP2
        pop     {r4, r5}
        cmn     r0, #ERRNO_MAX          @ carries only for -4096 to -1
        bxcc    lr
        print   "Out of memory.\n"
        b       fail
end borrow_memory

@ return_memory
@   in: r0 = address from borrow_memory, r1 = its size
function return_memory
        syscall SYS_MUNMAP
        bx      lr
end return_memory

@ clear_memory
@   in: r0 = address, r1 = size in bytes, a multiple of 4 above 0
function clear_memory
        mov     r2, #0
.Lclear:
        subs    r1, r1, #4
        str     r2, [r0, r1]
        bne     .Lclear
        bx      lr
end clear_memory
