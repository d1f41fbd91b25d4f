import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkRun } from "../../../src/emulator/debug/warnings.js";
import { answer } from "../../support/debugger.js";
import { emulator } from "../../support/engines.js";
import { build, build64, HANGMAN, MASTERMIND, start } from "../../support/guests.js";
import { asm, DOUBLER, HELLO, labBot, warningsIn } from "../../support/lab.js";
import { folderWith } from "../../support/scratch.js";

const ODD = "\n.data\n.byte 1\nodd: .space 16";
const main = (body) => `.global main\nmain: ${body}`;

test.each([
  ["str x30, [sp, #-8]!\nldr x30, [sp], #8", /^Warning: line 2: sp is not aligned to 16/],
  ["nop\nstr r4, [sp, #-4]", /line 2: this uses memory below sp/],
  [`ldr r2, =odd\nldrd r0, r1, [r2]${ODD}`, /line 2: the address 0x\w+[159d] is not aligned/],
  [`ldr r2, =odd\nnop\nldm r2, {r0, r1}${ODD}`, /line 3: the address/],
  [`.thumb\n.syntax unified\nldr r2, =odd\nvldr d0, [r2, #4]${ODD}`, /line 4: the address/],
  [
    main('push {lr}\nldr r0, =f\nbl printf\npop {pc}\nf: .asciz "%f"'),
    /line 4: sp is not aligned to 8/,
  ],
  [main("mov r4, #77\nmov r0, #0\nbx lr"), /line 4: this function returns with r4 changed/],
  [
    main(
      "stp x29, x30, [sp, #-16]!\nbl f\nldp x29, x30, [sp], #16\nret\nf: mov x19, #77\nfmov d8, #1.0\nret",
    ),
    /line 8: this function returns with x19, d8 changed/,
  ],
  ["ldrd r0, r1, odd\nb .\n.byte 1\nodd: .word 1, 2", /line 1: the address/],
  [
    main('push {lr}\nldr r0, =f\nldr r12, =printf\nblx r12\npop {pc}\nf: .asciz "%f"'),
    /line 5: sp is not aligned to 8/,
  ],
  [
    main(
      "push {r4, lr}\nmov r0, sp\nmov r1, #2\nmov r2, #4\nldr r3, =f\nbl qsort\npop {r4, pc}\nf: mov r8, #77\nmov r0, #0\nbx lr",
    ),
    /line 11: this function returns with r8 changed/,
  ],
  [
    ".syntax unified; adr r0, f; blx r0; b .\n.thumb; f: movs r0, #4\nbx lr",
    /line 2: .*\.thumb_func/,
  ],
  ["bl f\nb .\nf: push {r4}\nbx lr", /line 4: this function returns with sp changed by -4/],
  ["bl f\nb .\nf: nop\nbl g\nbx lr\ng: bx lr", /line 4: this call overwrites lr/],
  [main('ldr x0, =s\nbl puts\nret\ns: .asciz "hi"'), /line 3: this call overwrites lr/],
])("%j gets one warning, in /asm and in the debugger", async (source, expected) => {
  const { ann } = await labBot();
  const result = await asm(ann, source);
  expect(warningsIn(result)).toEqual([expect.stringMatching(expected)]);
  const [warning] = warningsIn(await ann.tap(result, "Debug"));
  expect(warning.replace("main\\.s, ", "")).toBe(warningsIn(result)[0]);
});

test("a fault that comes after input is warned of then", async () => {
  const { ann } = await labBot();
  const waiting = await asm(ann, DOUBLER.replace("done:", "done: mov x20, #77\n"));
  expect(warningsIn(waiting)).toEqual([]);
  expect(warningsIn(await answer(ann, waiting, "Type", "0"))).toEqual([
    expect.stringContaining("x20"),
  ]);
});

test.each([
  HELLO,
  `ldr r2, =odd\nldr r0, [r2]\ncmp r0, r0\nldmne r2, {r0, r1}\nadd r2, #3\nldrd r0, r1, [r2]${ODD}`,
  "mov r0, #5\nbl f\nb .\nf: push {r4, lr}\nmov r4, r0\nsubs r0, #1\nbeq skip\nbl f\nskip: pop {r4, pc}",
  main('ldr r0, =s\nb puts\ns: .asciz "a tail call"'),
])("%j gets none", async (source) => {
  const { ann } = await labBot();
  const result = await asm(ann, source);
  expect([result.text.includes("🏁"), warningsIn(result)]).toEqual([true, []]);
});

const typed = (...lines) => lines.map((text) => ({ text, isTyped: true }));

test("our own programs get none", async () => {
  for (const [guest, inputs] of [
    [
      start(HANGMAN, { files: { "dictionary.txt": "rocky 2\n" } }),
      typed("0", "r", "?", "rocky 5", "z", "rocky"),
    ],
    [
      start(HANGMAN, { args: ["--evil"], files: { "dictionary.txt": "ab\ncd\n" } }),
      typed("0", "a", "!"),
    ],
    [start(MASTERMIND), typed("RGBY", "RRWW", "x", "?", "!")],
    [start(readFileSync("cartridges/nim/game")), typed("1", "2", "3")],
  ])
    expect((await checkRun(emulator.engine, guest, inputs)).warnings).toEqual([]);
});

const BUSY_C = `#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
static jmp_buf out;
static int compare(const void *a, const void *b) { return *(int *)a - *(int *)b; }
__attribute__((noinline)) static int dive(int n) { if (n == 0) longjmp(out, 1); printf("%d ", n); return dive(n - 1) + rand(); }
__attribute__((noinline)) static double fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
static void bye(void) { puts("bye"); }
int main(int argc, char **argv) {
  int all[20];
  double (*volatile pointer)(int) = fib;
  for (int i = 0; i < 20; i++) all[i] = rand() / (argc + i);
  qsort(all, 20, sizeof *all, compare);
  atexit(bye);
  if (!setjmp(out)) dive(4);
  switch (all[3] % 5) { case 0: puts("a"); break; case 1: putchar('b'); case 2: rand(); break; case 3: bye(); default: fflush(0); }
  return printf("%f %lld\\n", pointer(9), 1000000000000LL / all[9]);
}`;

test.each(["-O0", "-O2", "-Os", "-O2 -static"])("gcc's programs get none at %s", async (flags) => {
  const path = `${folderWith({ "busy.c": BUSY_C })}/busy.c`;
  const options = [...flags.split(" "), "-g", path];
  for (const executable of [build(...options), build("-marm", ...options), build64(...options)])
    expect((await checkRun(emulator.engine, start(executable), [])).warnings).toEqual([]);
});
