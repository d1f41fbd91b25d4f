@ gcd: the greatest common divisor, by Euclid's method.
@   in:  r0 = a, r1 = b, unsigned and not both 0
@   out: r0 = the largest number that divides both
        .syntax unified
        number  .req r0
        divisor .req r1
        times   .req r2
        rest    .req r3

        .global gcd
gcd:
.Lnext:
        cmp     divisor, #0
        beq     .Ldone
        udiv    times, number, divisor
        mls     rest, times, divisor, number @ the remainder
        mov     number, divisor         @ the smaller pair has the same answer
        mov     divisor, rest
        b       .Lnext
.Ldone:
        bx      lr
