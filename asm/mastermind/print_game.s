        .include "mastermind.inc"

@ print_game: shows a guess and its score.
@   in: r0 = its row of the history, r1 = its number, from 1
function print_game
        row     .req r4
        number  .req r5
        push    {row, number, r6, lr}
        mov     row, r0
        mov     number, r1
        print   "Guess "
        mov     r0, number
        bl      print_number
        print   ": "
        mov     r0, row
        string  r1, " "
        bl      print_code
        print   "\n"
        ldrb    r0, [row, #ROW_CORRECT]
        bl      print_number
        print   " correct color(s) in the correct location\n"
        ldrb    r0, [row, #ROW_MISPLACED]
        bl      print_number
        print   " correct color(s) in the wrong location\n"
        pop     {row, number, r6, pc}
end print_game, row, number
