        .syntax unified
        .text
        .global main
main:
        push    {r4, lr}
        @ Your code goes here.
        mov     r0, #0
        pop     {r4, pc}
