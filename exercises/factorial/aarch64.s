// factorial: multiplies the numbers from n down to 1.
//   in:  w0 = n, from 0 to 12
//   out: w0 = the product, which is 1 if n is 0
        product .req w0
        factor  .req w1

        .global factorial
factorial:
        mov     factor, w0
        mov     product, #1
        cbz     factor, .Ldone          // the loop would count down past zero
.Lnext:
        mul     product, product, factor
        subs    factor, factor, #1
        b.ne    .Lnext
.Ldone:
        ret
