// in:  standard input
// out: the exit status = how many newlines it has
        .global _start
_start:
        // Your code goes here.
        mov     x0, #0                  // the exit status
        mov     x8, #93                 // exit
        svc     #0
