@ The alphabet that is used without --alphabet. alphabet.s explains the format.

        .include "alphabet.inc"

        .section .rodata
        .global english_alphabet
english_alphabet:
        .ascii  "aA àÀ áÁ âÂ ãÃ äÄ åÅ āĀ ăĂ ąĄ\n"
        .ascii  "bB\n"
        .ascii  "cC çÇ ćĆ čČ\n"
        .ascii  "dD ďĎ đĐ\n"
        .ascii  "eE èÈ éÉ êÊ ëË ēĒ ėĖ ęĘ ěĚ\n"
        .ascii  "fF\n"
        .ascii  "gG ğĞ\n"
        .ascii  "hH\n"
        .ascii  "iI ìÌ íÍ îÎ ïÏ īĪ\n"
        .ascii  "jJ\nkK\n"
        .ascii  "lL łŁ\n"
        .ascii  "mM\n"
        .ascii  "nN ñÑ ńŃ ňŇ\n"
        .ascii  "oO òÒ óÓ ôÔ õÕ öÖ øØ ōŌ őŐ\n"
        .ascii  "pP\nqQ\n"
        .ascii  "rR řŘ\n"
        .ascii  "sS śŚ şŞ šŠ șȘ\n"
        .ascii  "tT ťŤ țȚ\n"
        .ascii  "uU ùÙ úÚ ûÛ üÜ ūŪ ůŮ űŰ\n"
        .ascii  "vV\nwW\nxX\n"
        .ascii  "yY ýÝ ÿŸ\n"
        .asciz  "zZ źŹ żŻ žŽ\n"
