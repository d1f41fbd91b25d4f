@ in:  standard input
@ out: the exit status = how many newlines it has
        .syntax unified
        .global _start
_start:
        @ Your code goes here.
        mov     r0, #0                  @ the exit status
        mov     r7, #1                  @ exit
        svc     #0
