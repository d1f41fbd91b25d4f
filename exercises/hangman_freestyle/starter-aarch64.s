        .text
        .global main
main:
        stp     x19, x30, [sp, #-16]!
        // Your code goes here.
        mov     w0, #0
        ldp     x19, x30, [sp], #16
        ret

        .data
file_name:
        .asciz  "dictionary.txt"
