// sign: tells which side of zero a number is on.
//   in:  w0 = n
//   out: w0 = -1, 0 or 1
        .global sign
sign:
        cmp     w0, #0
        b.lt    .Lnegative
        b.gt    .Lpositive
        ret                             // zero is its own sign
.Lnegative:
        mov     w0, #-1
        ret
.Lpositive:
        mov     w0, #1
        ret
