// is_balanced: checks that a string's brackets match up.
//   in:  x0 = the address of the text
//   out: w0 = 1 if they do, or 0
// Each opening bracket pushes the one that must close it.
        .equ    SLOT, 16                // sp must stay a multiple of this
        text    .req x0
        char    .req w1
        wanted  .req w2
        bottom  .req x3                 // sp when no bracket is open

        .global is_balanced
is_balanced:
        mov     bottom, sp
.Lnext:
        ldrb    char, [text], #1
        cbz     char, .Lend
        mov     wanted, #')'
        cmp     char, #'('
        b.eq    .Lopen
        mov     wanted, #']'
        cmp     char, #'['
        b.eq    .Lopen
        mov     wanted, #'}'
        cmp     char, #'{'
        b.eq    .Lopen
        cmp     char, #')'
        b.eq    .Lclose
        cmp     char, #']'
        b.eq    .Lclose
        cmp     char, #'}'
        b.eq    .Lclose
        b       .Lnext                  // not a bracket

.Lopen:
        str     wanted, [sp, #-SLOT]!
        b       .Lnext

.Lclose:
        cmp     sp, bottom
        b.eq    .Lno                    // nothing is open, and the rest of the stack is not ours
        ldr     wanted, [sp], #SLOT
        cmp     char, wanted
        b.eq    .Lnext
.Lno:
        mov     sp, bottom              // drop whatever is still open
        mov     w0, #0
        ret

.Lend:
        cmp     sp, bottom
        b.ne    .Lno                    // a bracket was never closed
        mov     w0, #1
        ret
