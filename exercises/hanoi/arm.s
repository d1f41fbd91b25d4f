@ hanoi: moves a tower of discs, by calling `move` for each step.
@   in:  r0 = discs, r1 = from, r2 = to, r3 = spare
@   out: nothing
        .syntax unified
        others  .req r4                 @ the discs on top of the largest
        from    .req r5
        to      .req r6
        spare   .req r7

        .global hanoi
hanoi:
        cmp     r0, #0
        beq     .Ldone
        push    {r4-r8, lr}             @ r8 keeps sp a multiple of 8
        sub     others, r0, #1
        mov     from, r1
        mov     to, r2
        mov     spare, r3

        mov     r0, others              @ clear the others away; r1 still holds from
        mov     r2, spare
        mov     r3, to
        bl      hanoi

        mov     r0, from                @ move the largest
        mov     r1, to
        bl      move

        mov     r0, others              @ put the others back on top of it
        mov     r1, spare
        mov     r2, to
        mov     r3, from
        bl      hanoi
        pop     {r4-r8, lr}
.Ldone:
        bx      lr
