import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arm } from "../../src/emulator/arch/arm.js";
import { engines } from "../support/engines.js";
import { assemble, build, MASTERMIND, runEmulated, say, start } from "../support/guests.js";
import { folderWith } from "../support/scratch.js";

const MMAP = "mov r0, #0; mov r2, #3; mov r3, #0x22; mov r7, #192; svc 0";
const limits = { instructions: 3_000_000, memory: 4 * 2 ** 20, output: 1000 };

const FAULTS = [
  ["spins", "b _start", /limit of 3,000,000 instructions a turn.*never ends.*\npc 0x\w+ <_start>/s],
  [
    "clears memory by system calls",
    `mov r1, #0x100000; ${MMAP}; mov r1, #0x100000; mov r7, #91; svc 0; add r8, r8, #1; b _start`,
    /instructions a turn.*r8 +0x0000000b/s,
  ],
  ["spins on system calls", "mov r7, #20; svc 0; b _start", /limit of 3,000,000 instructions/],
  ["waits for an interrupt", "wfi; b _start", /limit of 3,000,000 instructions/],
  [
    "floods",
    "mov r0, #1; mov r1, sp; mov r2, #9; mov r7, #4; svc 0; b _start",
    /1,000 bytes of output/,
  ],
  ["maps too much", `mov r1, #0x100000; ${MMAP}; b _start`, /4,194,304 bytes of memory/],
  ["maps too often", `mov r1, #1; ${MMAP}; b _start`, /256 memory mappings/],
  ["grows its heap too far", "mov r0, #0x10000000; mov r7, #45; svc 0", /bytes of memory/],
  ["has huge variables", "nop; .bss; .space 5000000", /bytes of memory/],
  ["recurses for ever", "sub sp, #4096; push {lr}; bl _start", /bytes of memory/],
  ["runs off its stack", "sub sp, #0x810000; push {lr}", /^Stack overflow/],
  [
    "reads through null",
    "mov r5, #0x77; bl load; load: mov r0, #8; ldr r1, [r0]; nop",
    /^Segmentation fault: read from unmapped address 0x00000008.*\npc 0x0001\w+ <load\+0x4>\nlr .*<load>.*r5 +0x00000077/s,
  ],
  ["writes its code", "adr r0, _start; str r0, [r0]", /write to read-only address 0x\w+ <_start>/],
  ["runs its data", "ldr pc, =table; .data; table: nop", /jump to 0x\w+ <table>, which is data/],
  ["returns into its stack", "mov lr, sp; bx lr", /on the stack\. Was lr saved/],
  ["makes ARMSim's calls", "swi 0x11", /swi 0x11 is for a simulator/],
  ["jumps to null", "mov pc, #0", /jump to unmapped address 0x00000000/],
  ["meets an undefined instruction", "nop; udf #0", /^Illegal instruction.*<_start\+0x4>/s],
  ["tries a privileged instruction", "mcr p15, 0, r0, c1, c0, 0", /^Illegal instruction/],
  ["hits a breakpoint", "bkpt", /^Breakpoint/],
  ["misaligns an exclusive load", "add r0, sp, #1; ldrex r1, [r0]", /^Bus error/],
].map(([what, source, reason]) => ({
  what,
  reason,
  executable: assemble(`_start: ${source}; .text; b .`),
}));

const divides = build(
  "-static",
  `${folderWith({ "main.c": "int main(int argc) { return 7 / (argc - 1); }" })}/main.c`,
);
// Makes the system call whose seven registers it is sent, and asks for the next.
const caller = assemble(`_start: sub sp, #64
  again: mov r0, #0; mov r1, sp; mov r2, #28; mov r7, #3; svc 0
  ldm sp, {r0-r5, r7}; svc 0; str r0, [sp]
  mov r0, #1; mov r1, sp; mov r2, #4; mov r7, #4; svc 0; b again`);

describe.each(engines)("on $name", ({ emulator }) => {
  test.each(FAULTS)(
    "a guest that $what ends with the cause, and no other does",
    async ({ executable, reason }) => {
      const bystander = start(MASTERMIND, { args: ["--code", "BRRG"] });
      await say(emulator, bystander, "RRRR");
      for (const _ of [1, 2]) {
        const { status, stdout } = await runEmulated(emulator, executable, "", { limits });
        expect(status).toMatch(reason);
        expect(stdout.length).toBeLessThanOrEqual(limits.output);
      }
      expect(await say(emulator, bystander, "BRRG")).toContain("in 2 guesses!");
    },
  );

  test("a very long basic block runs, or fails its turn with advice and costs only an engine", async () => {
    const long = assemble("_start: .rept 400; add r0, r0, #1; .endr; mov r7, #1; svc 0");
    for (const _ of [1, 2]) {
      const result = await runEmulated(emulator, long).catch((error) => error);
      if (emulator.engine.name === "native") expect(result.status).toBe(400 % 256);
      else expect(result.message).toMatch(/without a branch.*libunicorn2/);
    }
    expect(await say(emulator, start(MASTERMIND))).toBe("Your guess?\n");
  });

  test("a division by zero is named", async () => {
    expect((await runEmulated(emulator, divides)).status).toMatch(
      /^Arithmetic exception.*Probably called from .*main\+/s,
    );
  });

  test("a program with no exit is told so", async () => {
    const { status } = await runEmulated(
      emulator,
      assemble("_start: b last; .balign 4096; .space 4092; last: nop"),
    );
    expect(status).toMatch(/ran past the end of its code/);
  });

  test("a call's number may be in the instruction", async () => {
    expect((await runEmulated(emulator, assemble("_start: mov r0, #5; swi 0x900001"))).status).toBe(
      5,
    );
  });

  const call = (...registers) =>
    emulator.run(start(caller), new Uint8Array(Uint32Array.from(registers).buffer));

  test.each([
    ["write from null", [1, 0, 4, 0, 0, 0, 4], -14],
    ["write of 4 GB", [1, 0x10000, -1, 0, 0, 0, 4], -14],
    ["getrandom into code", [0x10000, 4, 0, 0, 0, 0, 384], -14],
    ["open of a wild path", [-4, 0, 0, 0, 0, 0, 5], -14],
    ["read of a closed descriptor", [9, 0, 4, 0, 0, 0, 3], -9],
    ["executable mmap", [0, 4096, 7, 0x22, -1, 0, 192], -1],
    ["executable mprotect", [0x7efff000, 4096, 7, 0, 0, 0, 125], -13],
    ["socket", [2, 1, 0, 0, 0, 0, 281], -38],
  ])("%s fails with Linux's error", async (_, registers, errno) => {
    expect((await call(...registers)).output.readInt32LE()).toBe(errno);
  });

  test("no system call with absurd arguments troubles the host", async () => {
    const value = fc.constantFrom(
      0,
      1,
      3,
      0x22,
      4096,
      0x10000,
      0x40000000,
      0x7efff000,
      0x7effffff,
      2 ** 31,
      -1,
    );
    const numbers = Object.entries(arm.calls).flatMap(([number, name]) =>
      name.startsWith("exit") ? [] : Number(number),
    );
    const property = fc.asyncProperty(
      fc.array(value, { minLength: 6, maxLength: 6 }),
      fc.constantFrom(...numbers),
      async (args, number) => {
        expect((await call(...args, number)).stop.kind).toMatch(/waiting|killed/);
      },
    );
    await fc.assert(property, { numRuns: 3000 });
  });
});
