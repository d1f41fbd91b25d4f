import fc from "fast-check";
import { expect, test } from "vitest";
import { loadDisassembler } from "../../../src/emulator/debug/disassembler.js";
import { exactEngine } from "../../../src/emulator/debug/exact-engine.js";
import { Timeline } from "../../../src/emulator/debug/timeline.js";
import { Emulator } from "../../../src/emulator/emulator.js";
import { goToLastWrite } from "../../../src/features/debugger/last-write.js";
import { findMain, goForward } from "../../../src/features/debugger/moves.js";
import { Replay } from "../../../src/features/debugger/replay.js";
import { emulator as plain } from "../../support/engines.js";
import { build, build64, start } from "../../support/guests.js";
import { folderWith } from "../../support/scratch.js";

const emulator = new Emulator(exactEngine(plain.engine));

/** Each line is an instruction, and after the bar all that the manual says it writes. `?Z` needs that flag. */
const ARM = {
  blocks: [
    "mov r4, #0 | r4",
    "mov r2, #7 | r2",
    "mov sl, r4 | r10",
    "add r5, r5, #1 | r5",
    "adds r6, r5, r4 | r6 N Z C V",
    "tst r5, r5 | N Z",
    "lsls r1, r5, #3 | r1 N Z C",
    "cmp r4, r5 | N Z C V\n it eq |\n addeq r6, r6, r4 | ?Z r6",
    "cmp r5, r5 | N Z C V\n it eq |\n addeq r6, r6, r4 | r6",
    "umull r2, r3, r5, r5 | r2 r3",
    "push {r4, r5} | sp\n pop {r2, r7} | sp r2 r7",
    "ldr r1, =list | r1\n ldm r1!, {r2, r3} | r1 r2 r3\n str r2, [r1], #4 | r1",
    "vmov s1, r5 | s1",
    "vmov d8, r4, r5 | s16 s17",
    "vmov.32 d1[1], r5 | s3",
    "vmov r2, r3, d0 | r2 r3",
    "vadd.i32 q0, q0, q4 | s0 s1 s2 s3",
    "vpush {d0} | sp\n vpop {d1} | sp s2 s3",
    "vcmp.f32 s0, s1 |\n vmrs APSR_nzcv, fpscr | N Z C V",
    "mov r7, #20 | r7\n svc 0 | r0",
    "ldr r0, =text | r0\n bl puts | lr",
    "ldr r0, =text | r0\n bl tail | lr",
    "ldr r0, =text | r0\n ldr r3, =strlen | r3\n blx r3 | lr",
    "ldr r0, =text | r0\n ldr r3, =atof | r3\n bl through | lr",
    "ldr r0, =list | r0\n mov r1, #3 | r1\n mov r2, #4 | r2\n ldr r3, =compare | r3\n bl qsort | lr",
    "ldr r0, =saved | r0\n bl _setjmp | lr\n cmp r0, #0 | N Z C V\n bne 1f |\n mov r4, #9 | r4\n ldr r0, =saved | r0\n mov r1, #1 | r1\n bl longjmp | lr\n 1: nop |",
  ],
  first: "push {r4, lr} | sp",
  helpers: `b . |\n .type tail, %function; tail: b puts |\n .type through, %function; through: bx r3 |
    .type compare, %function; compare: ldr r0, [r0] | r0\n ldr r1, [r1] | r1\n sub r0, r0, r1 | r0\n bx lr |`,
  names: "r0 r1 r2 r3 r4 r5 r6 r7 r10 r12 sp lr N Z C V s0 s1 s2 s3 s16 s17",
  preserved: /^(r[4-9]|r10|sp|s1[67])$/,
};
const AARCH64 = {
  blocks: [
    "mov x19, #0 | x19",
    "mov w2, #7 | x2",
    "add x20, x20, #1 | x20",
    "subs x9, x20, x19 | x9 N Z C V",
    "tst x20, #1 | N Z C V",
    "csel x2, x19, x20, eq | x2",
    "stp x19, x20, [sp, #-16]! | sp\n ldp x9, x19, [sp], #16 | sp x9 x19",
    "fmov s1, w20 | d1",
    "fmov d8, x20 | d8",
    "mov v0.d[1], x20 |",
    "mov v1.s[1], w20 | d1",
    "bsl v0.8b, v1.8b, v8.8b | d0",
    "ldr x1, =list | x1\n ld1 {v0.2s, v1.2s}, [x1], #16 | x1 d0 d1",
    "fcmp d0, d1 | N Z C V",
    "mov x8, #172 | x8\n svc 0 | x0",
    "ldr x0, =text | x0\n bl puts | lr",
    "ldr x0, =text | x0\n bl tail | lr",
    "ldr x0, =text | x0\n ldr x3, =strlen | x3\n blr x3 | lr",
    "ldr x0, =text | x0\n ldr x3, =atof | x3\n bl through | lr",
    "ldr x0, =list | x0\n mov x1, #3 | x1\n mov x2, #4 | x2\n ldr x3, =compare | x3\n bl qsort | lr",
    "ldr x0, =saved | x0\n bl _setjmp | lr\n cbnz w0, 1f |\n mov x19, #9 | x19\n ldr x0, =saved | x0\n mov x1, #1 | x1\n bl longjmp | lr\n 1: nop |",
  ],
  first: "stp x29, x30, [sp, #-16]! | sp",
  helpers:
    "b . |\n tail: b puts |\n through: br x3 |\n compare: ldr w0, [x0] | x0\n ldr w1, [x1] | x1\n sub w0, w0, w1 | x0\n ret |",
  names: "x0 x1 x2 x3 x8 x9 x16 x19 x20 sp lr N Z C V d0 d1 d8",
  preserved: /^(x19|x20|sp|d8)$/,
};
const DATA = '.data; list: .word 3, 1, 2, 0; text: .asciz "2.5"; .balign 8; saved: .space 512';

function valueIn({ registers, floats }, name) {
  const [flag, number] = ["NZCV".indexOf(name), Number(name.slice(1))];
  if (flag >= 0)
    return ((registers.get("cpsr") ?? registers.get("nzcv")) >> BigInt(31 - flag)) & 1n;
  if (registers.has(name)) return registers.get(name);
  if (name[0] === "d") return floats[number];
  return BigInt.asUintN(32, floats[number >> 1] >> BigInt(32 * (number % 2)));
}

/** Taps Step from main to the closing `b .`, and notes what each step shows. */
async function stepThrough(replay, lines) {
  const earliest = await findMain(replay);
  let state = { position: earliest, earliest, breakpoints: [], changed: [] };
  const steps = [];
  for (;;) {
    const seen = await replay.inspect(state.position);
    const [code, writes] = lines[replay.code.lineAt(seen.pc).line - 2].split("|");
    const isSkipped = writes.includes("?Z") && !valueIn(seen, "Z");
    const mayEnterLibc = /\b(blx?|blr|b puts|bx|br|ret)\b/.test(code);
    steps.push({ state, seen, writes: isSkipped ? [] : writes.split(" "), mayEnterLibc });
    if (code.includes("b .")) return steps;
    state = await goForward(replay, state, "step");
  }
}

async function check(compile, header, { first, helpers, names, preserved }, blocks, probes) {
  const lines = [first, ...blocks, helpers].join("\n").split("\n");
  const code = lines.map((line) => line.split("|")[0]).join("\n");
  const source = `${header}; .global main; .type main, %function; main:\n${code}\n${DATA}\n`;
  const guest = start(
    compile("-g", "-no-pie", "-Wl,-z,now", `${folderWith({ "a.s": source })}/a.s`),
  );
  await emulator.lend(guest.program, async (machine) => {
    const timeline = new Timeline(machine, guest, false, 500);
    const replay = new Replay(timeline, guest.program, await loadDisassembler());
    const steps = await stepThrough(replay, lines);
    const whole = [steps.length - 1, ...probes.map((probe) => probe % steps.length)];
    // Every name at some steps, and at each step a flag and what was just written.
    const isAsked = (at, name) =>
      whole.includes(at) || name === "Z" || steps[at - 1]?.writes.includes(name);
    for (const at of steps.keys())
      for (const name of names.split(" ").filter((each) => isAsked(at, each))) {
        const { state, notice } = await goToLastWrite(replay, steps[at].state, `$${name}`);
        const found = steps.findIndex((step) => `${step.state.position}` === `${state?.position}`);
        const before = steps.slice(0, at);
        const written = before.findLastIndex(({ writes }) => writes.includes(name));
        const changed = before.findLastIndex(
          ({ seen }, index) => valueIn(seen, name) !== valueIn(steps[index + 1].seen, name),
        );
        // What libc has saved and restored around a comparator is as it was written.
        const isAsWritten =
          valueIn(steps[written + 1].seen, name) === valueIn(steps[at].seen, name);
        const expected = preserved.test(name) && isAsWritten ? written : Math.max(written, changed);
        // libc may also have written the value that was there.
        const isUnseenWrite =
          notice === "library-write" && !preserved.test(name) && steps[found].mayEnterLibc;
        const about = `${name} at step ${at} of\n${code}`;
        if (isUnseenWrite) expect(found, about).toBeGreaterThanOrEqual(expected);
        else expect(found, about).toBe(expected);
      }
  });
}

const SETS = [
  ["ARM", build, ".syntax unified; .fpu neon; .arm", ARM],
  ["Thumb", build, ".syntax unified; .fpu neon; .thumb", ARM],
  ["AArch64", build64, ".text", AARCH64],
];

test.each(SETS)(
  "in %s the last write is the one that stepping shows, however libc is called",
  { tags: "exhaustive" },
  async (_, compile, header, set) => {
    const { length } = set.blocks;
    const blocks = fc.shuffledSubarray(set.blocks, { minLength: length });
    const probes = fc.array(fc.nat(1000), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(blocks, probes, (...drawn) =>
      check(compile, header, set, ...drawn),
    );
    await fc.assert(property, { numRuns: 2, endOnFailure: true });
  },
);
