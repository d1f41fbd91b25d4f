@ is_balanced: checks that a string's brackets match up.
@   in:  r0 = the address of the text
@   out: r0 = 1 if they do, or 0
@ Each opening bracket pushes the one that must close it.
        .syntax unified
        text    .req r0
        char    .req r1
        wanted  .req r2
        bottom  .req r3                 @ sp when no bracket is open

        .global is_balanced
is_balanced:
        mov     bottom, sp
.Lnext:
        ldrb    char, [text], #1
        cmp     char, #0
        beq     .Lend
        mov     wanted, #')'
        cmp     char, #'('
        beq     .Lopen
        mov     wanted, #']'
        cmp     char, #'['
        beq     .Lopen
        mov     wanted, #'}'
        cmp     char, #'{'
        beq     .Lopen
        cmp     char, #')'
        beq     .Lclose
        cmp     char, #']'
        beq     .Lclose
        cmp     char, #'}'
        beq     .Lclose
        b       .Lnext                  @ not a bracket

.Lopen:
        push    {wanted}
        b       .Lnext

.Lclose:
        cmp     sp, bottom
        beq     .Lno                    @ nothing is open, and the rest of the stack is not ours
        pop     {wanted}
        cmp     char, wanted
        beq     .Lnext
.Lno:
        mov     sp, bottom              @ drop whatever is still open
        mov     r0, #0
        bx      lr

.Lend:
        cmp     sp, bottom
        bne     .Lno                    @ a bracket was never closed
        mov     r0, #1
        bx      lr
