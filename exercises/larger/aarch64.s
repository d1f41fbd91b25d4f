// larger: the larger of two signed numbers.
//   in:  w0 = a, w1 = b
//   out: w0 = the larger
        .global larger
larger:
        cmp     w0, w1
        csel    w0, w0, w1, gt          // a if it is greater, and otherwise b
        ret
