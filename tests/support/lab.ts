import { testBot } from "./discord.js";

export const labBot = (options = {}) => testBot({ wantsLab: true, ...options });

/** Through the modal. */
export const asm = async (person, source, options = "") =>
  (await person.type(`/asm ${options}`)).submit(source);

export const asmFile = (person, filename, source, options = "") =>
  person.type(`/asm ${options}`, { filename, bytes: Buffer.from(source) });

export const warningsIn = ({ text }) => text.match(/^Warning: .*/gm) ?? [];

/** What a modal's first text input holds. */
export const prefilled = ({ modal }) => modal.components[0].component.value;

export const HELLO = `.global main
main: push {r4, lr}
  ldr r0, =text
  bl puts
  mov r0, #3
  pop {r4, pc}
.data
text: .asciz "Hello, it's me"
`;

export const DOUBLER = `.global main
main: stp x29, x30, [sp, #-32]!
again: ldr x0, =number
  add x1, sp, #16
  bl scanf
  ldr w1, [sp, #16]
  cbz w1, done
  lsl w1, w1, #1
  ldr x0, =twice
  bl printf
  b again
done: mov w0, #0
  ldp x29, x30, [sp], #32
  ret
.data
number: .asciz "%d"
twice: .asciz "twice is %d\\n"
`;
