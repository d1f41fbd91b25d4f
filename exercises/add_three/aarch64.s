// add_three
//   in:  w0 = a, w1 = b, w2 = c
//   out: w0 = a + b + c
        .global add_three
add_three:
        add     w0, w0, w1
        add     w0, w0, w2
        ret
