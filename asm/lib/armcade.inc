@ Macros and constants for every program. Include this file first.
@
@ All functions follow the ARM procedure call standard (AAPCS):
@   r0-r3    arguments and results; any call may overwrite them, and ip and lr
@   r4-r11   survive a call, so a function that uses them pushes them first
@   sp       a multiple of 8 at each call, hence pushes of an even register count
@ A function that pushes has one way out, where it pops.
@ Headers list arguments and results, and clobbers only when unusual.

        .syntax unified
        .arch   armv6                   @ the first Raspberry Pi and everything since
        .arm

        .equ    SYS_EXIT, 1
        .equ    SYS_READ, 3
        .equ    SYS_WRITE, 4
        .equ    SYS_OPEN, 5
        .equ    SYS_CLOSE, 6
        .equ    SYS_LSEEK, 19
        .equ    SYS_MUNMAP, 91
        .equ    SYS_MMAP2, 192
        .equ    SYS_GETRANDOM, 384

        .equ    O_RDONLY, 0
        .equ    STDIN, 0
        .equ    STDOUT, 1
        .equ    STDERR, 2

        .equ    EXIT_WON, 0
        .equ    EXIT_LOST, 1
        .equ    EXIT_FAILED, 2

        .equ    LINE_MAX, 80            @ characters in a typed line
        .equ    LINE_SIZE, 3 * LINE_MAX @ the bytes that they can take in UTF-8
        .equ    GIVE_UP, '!'
        .equ    HINT, '?'
        .equ    LOWER_CASE, 0x20        @ the bit that tells 'a' from 'A'

@ function NAME ... end NAME[, ALIAS...]: a global function, followed by its
@ literal pool. A function names its registers with .req and lists those names
@ after end, so that no other function can use them by mistake.
        .macro  function name
        .text
        .align  2
        .global \name
        .type   \name, %function
\name:
        .endm

        .macro  end name, aliases:vararg
        .ifnb   \aliases
        .irp    alias, \aliases
        .unreq  \alias
        .endr
        .endif
        .size   \name, . - \name
        .ltorg
        .endm

@ variable NAME[, BYTES]: a global that starts as zero.
        .macro  variable name, bytes=4
        .pushsection .bss
        .align  2
        .global \name
\name:  .space  \bytes
        .popsection
        .endm

@ load REG, VARIABLE and store REG, VARIABLE. store clobbers ip.
        .macro  load register, name
        ldr     \register, =\name
        ldr     \register, [\register]
        .endm

        .macro  store register, name
        ldr     ip, =\name
        str     \register, [ip]
        .endm

@ string REG, "text": points REG at a constant that ends in a zero byte.
        .macro  string register, text
        .pushsection .rodata
.Lstring\@:
        .asciz  "\text"
        .popsection
        ldr     \register, =.Lstring\@
        .endm

@ print "text": a call, so it clobbers what any call may.
        .macro  print text
        string  r0, "\text"
        bl      print_string
        .endm

@ syscall NUMBER: arguments in r0-r5, result or -errno in r0. Clobbers ip.
@ Linux wants the number in r7, which belongs to our caller.
        .macro  syscall number
        mov     ip, r7
        ldr     r7, =\number
        svc     #0
        mov     r7, ip
        .endm

@ Tells Linux that the stack holds no code.
        .pushsection .note.GNU-stack, "", %progbits
        .popsection
