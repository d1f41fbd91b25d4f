// gcd: the greatest common divisor, by Euclid's method.
//   in:  w0 = a, w1 = b, unsigned and not both 0
//   out: w0 = the largest number that divides both
        number  .req w0
        divisor .req w1
        times   .req w2
        rest    .req w3

        .global gcd
gcd:
.Lnext:
        cbz     divisor, .Ldone
        udiv    times, number, divisor
        msub    rest, times, divisor, number // the remainder
        mov     number, divisor         // the smaller pair has the same answer
        mov     divisor, rest
        b       .Lnext
.Ldone:
        ret
