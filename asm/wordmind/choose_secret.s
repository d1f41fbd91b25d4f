        .include "wordmind.inc"

@ The first of these lengths that an answer has is played.
        .section .rodata
lengths:
        .byte   5, 4, 6, 7, 0

@ choose_secret: sets secret and word_length, or fails.
function choose_secret
        words   .req r4
        length  .req r5
        push    {words, length, r6, lr}
        load    r1, fixed_word
        cmp     r1, #0
        beq     .Lpick
        ldr     r0, =secret
        bl      parse_word
        store   r0, word_length
        cmp     r0, #LENGTH_MIN
        bhs     .Lchosen
        print   "The word must have 4 to 7 letters, and nothing else.\n"
        b       fail

.Lpick:
        bl      borrow_words
        mov     words, r0
        ldr     length, =lengths
.Lnext_length:
        ldrb    r0, [length], #1
        cmp     r0, #0
        beq     .Lno_answer
        store   r0, word_length
        ldr     r0, =answers
        mov     r1, words
        bl      load_words
        subs    r0, r0, words
        beq     .Lnext_length
        lsr     r0, r0, #3              @ divided by WORD_SIZE
        bl      random_below
        add     r1, words, r0, lsl #3
        ldr     r0, =secret
        mov     r2, #LENGTH_MAX
        bl      copy_string
        mov     r0, words
        bl      return_words
.Lchosen:
        pop     {words, length, r6, pc}
.Lno_answer:
        print   "The answers have no word of 4 to 7 letters.\n"
        b       fail
end choose_secret, words, length
