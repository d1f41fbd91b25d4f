import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findLostLrs } from "../../src/emulator/causes/lost-lr.js";
import { Paths } from "../../src/emulator/causes/paths.js";
import { CpuBudget } from "../../src/emulator/cpu-budget.js";
import { engines } from "../support/engines.js";
import { build, build64, reportOn, runEmulated, start } from "../support/guests.js";
import { folderWith } from "../support/scratch.js";

const limits = { instructions: 3_000_000, output: 2000 };

/** Each piece of the source is a line, and the first is line 2. */
const builder =
  (compile, preamble) =>
  (source, ...flags) => {
    const text = `${preamble}; .global main; .type main, %function\n${source.split(/;\s*/).join("\n")}
      .section .rodata; text: .asciz "hello %d\\n"\n`;
    return compile("-g", "-no-pie", ...flags, `${folderWith({ "game.s": text })}/game.s`);
  };
const arm = builder(build, ".syntax unified; .arm");
const thumb = builder(build, ".syntax unified; .thumb");
const aarch64 = builder(build64, ".text");

const CALLS_F = "main: push {r4, lr}; bl f; pop {r4, pc}";
const CALLS_F_64 = "main: stp x29, x30, [sp, -16]!; bl f; ldp x29, x30, [sp], 16; ret";
const PRINTS = "main: ldr r0, =text; bl printf; mov r0, #0; bx lr";
const PRINTS_64 = "main: ldr x0, =text; bl printf; mov w0, 0; ret";

const LOST = [
  ["loops", arm, `${CALLS_F}; f: bl g; add r0, #1; bx lr; g: bx lr`, "f", 5],
  ["returns by mov", arm, `${CALLS_F}; f: nop; bl g; mov pc, lr; g: mov pc, lr`, "f", 6],
  ["unwinds the stack", arm, `${CALLS_F}; f: push {r4}; bl g; pop {r4}; bx lr; g: bx lr`, "f", 6],
  ["calls a pointer", arm, `${CALLS_F}; f: adr r3, g; blx r3; bx lr; g: bx lr`, "f", 6],
  ["ends in a tail call", arm, `${CALLS_F}; f: bl g; b g; g: bx lr`, "f", 5],
  [
    "calls one that pops pc",
    arm,
    `${CALLS_F}; f: bl g; bx lr; g: push {r4-r9, lr}; bl h; pop {r4-r9, pc}; h: bx lr`,
    "f",
    5,
  ],
  [
    "has an early return, in Thumb",
    thumb,
    `${CALLS_F}; f: cmp r0, #0; itt eq; moveq r1, #1; bxeq lr; bl g; cbz r0, 1f; nop; 1: bx lr; g: bx lr`,
    "f",
    9,
  ],
  ["loops, on AArch64", aarch64, `${CALLS_F_64}; f: bl g; cbz x0, 1f; nop; 1: ret; g: ret`, "f", 6],
  [
    "unwinds the stack, on AArch64",
    aarch64,
    `${CALLS_F_64}; f: str x19, [sp, -16]!; bl g; ldr x19, [sp], 16; ret; g: ret`,
    "f",
    7,
  ],
  ...[arm, thumb, aarch64].flatMap((compile) =>
    ["printf", "putchar"].flatMap((callee) =>
      [[], ["-static"]].map((flags) => [
        `calls ${callee} in ${flags.length ? "a static" : "the shared"} libc`,
        (source) => compile(source, ...flags),
        (compile === aarch64 ? PRINTS_64 : PRINTS).replace("printf", callee),
        "main",
        3,
      ]),
    ),
  ),
];

describe.each(engines)("on $name", ({ emulator }) => {
  const reportOf = async (executable, options = { limits }) =>
    (await runEmulated(emulator, executable, "", options)).status;

  test.each(LOST)(
    "a function that has not saved lr and %s is named (%#)",
    async (_, compile, source, name, line) => {
      const report = await reportOf(compile(source));
      expect(report).toContain(`. ${name} makes a call at game.s:${line} without saving lr`);
      expect(report).not.toMatch(/cartridge\.json|pushes and pops|never ends/);
    },
  );

  test.each([
    ["crashes before its call", "main: mov r0, #0; ldr r0, [r0]; bl g; bx lr; g: bx lr"],
    ["calls one that loops", "main: bl g; bx lr; g: b g"],
    ["gives libc a bad pointer before it returns", "main: mov r0, #8; bl puts; bx lr"],
    ["keeps lr in r4", "main: mov r4, lr; bl g; mov lr, #0; bx lr; g: bx lr"],
    ["ends in exit", "main: cmp r0, #0; bxne r0; bl exit; unused: bx lr"],
    ["ends in a system call", "main: cmp r0, #0; bxne r0; bl g; mov r7, #1; svc 0; g: bx lr"],
    ["pops too much", "main: push {lr}; bl g; pop {r0-r12, pc}; g: bx lr"],
  ])("lr is not blamed when a function %s", async (_, source) => {
    expect(await reportOf(arm(source))).not.toContain("without saving lr");
  });

  test("no lost lr is found in our games, or in what gcc builds", async () => {
    const games = readdirSync("asm/bin").map((name) => readFileSync(`asm/bin/${name}`));
    const compiled = [
      [build, "-marm", "-O0"],
      [build, "-marm", "-O2"],
      [build, "-mthumb", "-Os"],
      [build, "-mthumb", "-O2", "-static", "-s"],
      [build64, "-O2", "-static"],
    ].map(([compile, ...flags]) => compile(...flags, "tests/fixtures/guests/linux.c"));
    for (const executable of [...games, ...compiled]) {
      const { program } = start(executable);
      const found = await emulator.lend(program, async ({ cpu }) =>
        findLostLrs(new Paths(cpu, program.executable)),
      );
      expect(found).toEqual([]);
    }
  });

  test.each([
    [arm, "main: nop; loop: add r0, #1; cmp r0, #9; bne loop; b loop"],
    [thumb, "main: nop; loop: adds r0, #1; cmp r0, #9; bne.w loop; b.w loop"],
    [aarch64, "main: nop; loop: add x0, x0, 1; tbz x0, 3, loop; b.ne loop; b loop"],
  ])("a loop with no way out is named, and no limit is offered (%#)", async (compile, source) => {
    expect(await reportOf(compile(source))).toMatch(
      /input\. It is in a loop that never ends: no branch leads out of it\. It was here:\npc \w+ <loop.*> game\.s:[3-6]\n/,
    );
  });

  test.each([
    ["instructions", "main: mov r0, #1; loop: subs r0, #2; bne loop; bx lr"],
    ["output", "main: push {r4, lr}; loop: ldr r0, =text; bl printf; b loop"],
  ])("a loop that runs out of %s is suspected, and the limit comes last", async (limit, source) => {
    const [first] = (await reportOf(arm(source))).split("\n");
    expect(first).toContain(
      `. Either a loop's way out is never taken, or the work needs more than that. In the operator's folder, a cartridge.json can raise limits.${limit}. It was here:`,
    );
  });

  test("a lost lr is named when the CPU time runs out first", async () => {
    const budget = new CpuBudget(50);
    const guest = start(aarch64(`${CALLS_F_64}; f: bl g; ret; g: ret`, "-static"));
    const { stop } = await emulator.run(guest, Buffer.alloc(0), { onSlice: () => budget.check() });
    expect(reportOn(stop.crash)).toMatch(
      /processor time.*f makes a call at game\.s:6 without saving lr/,
    );
  });

  test.each([
    [arm, `${CALLS_F}; f: push {r4, lr}; bl f; pop {r4, pc}`, {}, /^Stack overflow/],
    [thumb, `${CALLS_F}; f: push {r4, lr}; bl f; pop {r4, pc}`, { memory: 2 ** 21 }, /of memory/],
    [aarch64, `${CALLS_F_64}; f: stp x29, x30, [sp, -16]!; bl f; ret`, {}, /^Stack overflow/],
  ])("a recursion without end shows its callers (%#)", async (compile, source, limits, fault) => {
    const report = await reportOf(compile(source, "-static"), { limits });
    expect(report).toMatch(fault);
    expect(report).toContain("A recursion went too deep.");
    expect(report).toMatch(
      /called from (f\+0x\w \(game\.s:[67]\), ){3}[\d,]{7,} more calls, main\+0x\w \(game\.s:3\)\n/,
    );
  });

  test("a recursion of two functions, one called by a pointer, shows both", async () => {
    const source = `${CALLS_F}; f: push {lr}; adr r3, g; blx r3; g: push {lr}; bl f`;
    expect(await reportOf(arm(source), {})).toMatch(/game\.s:7\), .*game\.s:9\), .*more calls/);
  });

  test("a recursion that prints is named when its output runs out, but a shallow one is not", async () => {
    const prints = "ldr r0, =text; bl printf";
    const options = { limits: { output: 10_000 } };
    const endless = arm(`${CALLS_F}; f: push {r4, lr}; ${prints}; bl f`);
    expect(await reportOf(endless, options)).toMatch(/of output.*A recursion.*more calls/s);
    const shallow = arm(
      `main: mov r4, #20; f: push {r4, lr}; subs r4, #1; blne f; 1: ${prints}; b 1b`,
    );
    expect(await reportOf(shallow, options)).toMatch(/of output a turn\. Either a loop/);
  });

  test("a loop that only pushes is not called a recursion", async () => {
    const report = await reportOf(arm("main: push {r4, lr}; bl g; b main; g: bx lr"), {});
    expect(report).toMatch(/^Stack overflow/);
    expect(report).not.toContain("recursion");
  });

  test("pc has its source line, without the folder or any markup in the file's name", async () => {
    const source = '.file 1 "C:\\\\lab/`a`\\n.s"; main: .loc 1 12; udf #0';
    expect(await reportOf(arm(source))).toMatch(/\npc \w+ <main> \?a\?\?\.s:12\n/);
  });
});
