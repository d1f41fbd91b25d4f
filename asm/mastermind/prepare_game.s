        .include "mastermind.inc"

@ prepare_game: makes the secret, and prints what the options ask for.
function prepare_game
        push    {r4, lr}
        load    r0, code_is_fixed
        cmp     r0, #0
        bne     .Lhave_secret
        ldr     r0, =secret
        bl      generate_key
.Lhave_secret:
        load    r0, reveal
        cmp     r0, #0
        beq     .Lsize
        print   "Computer generated code: "
        bl      print_secret
        print   "\n"
.Lsize:
        load    r0, show_size
        cmp     r0, #0
        beq     .Lprepared
        print   "Colors: "
        bl      print_colors
        print   "Pegs: "
        mov     r0, #PEGS
        bl      print_number
        print   " Guesses: "
        mov     r0, #GUESSES
        bl      print_number
        print   "\n"
.Lprepared:
        pop     {r4, pc}
end prepare_game
