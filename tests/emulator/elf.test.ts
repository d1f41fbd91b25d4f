import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CodeMap } from "../../src/emulator/debug/code-map.js";
import { loadExecutable } from "../../src/emulator/elf/executable.js";
import { ExecutableError, readElf } from "../../src/emulator/elf/file.js";
import { sourceLinesOf } from "../../src/emulator/elf/lines.js";
import { debugSection, sectionsOf } from "../../src/emulator/elf/sections.js";
import { emulator, isWasmsLimit } from "../support/engines.js";
import { assemble, build, build64, HANGMAN, start } from "../support/guests.js";

const SOURCE = "tests/fixtures/guests/guessing.c";
const withHeader = (elfClass, machine) =>
  Buffer.from(HANGMAN).fill(elfClass, 4, 5).fill(machine, 18, 19);
const beginning = (digits) => Buffer.concat([Buffer.from(digits, "hex")], 4096);

test.each([
  ["an object file", () => build("-c", SOURCE), /not been linked/],
  ["x86-64", () => withHeader(2, 62), /64-bit x86/],
  ["x86", () => withHeader(1, 3), /an x86 program/],
  ["truncated", () => HANGMAN.subarray(0, 900), /truncated: it has 900 bytes/],
  ["empty", () => Buffer.alloc(0), /truncated: it has 0 bytes/],
  ["source code", () => readFileSync(SOURCE), /not an ELF executable/],
  ["for a Mac", () => beginning("cffaedfe0c000001"), /a macOS program \(Mach-O\)/],
  ["for two kinds of Mac", () => beginning("cafebabe00000002"), /Mach-O/],
  ["a Java class", () => beginning("cafebabe00000041"), /not an ELF executable/],
  ["for Windows", () => beginning("4d5a9000"), /a Windows program \(\.exe\)/],
  ["text that begins with MZ", () => Buffer.from("MZ: nop\n"), /not an ELF executable/],
  ["self-modifying", () => assemble("_start: nop", "-Wl,-N"), /writable and executable/],
  ["started in its data", () => assemble(".data; _start: nop"), /entry point.*Put \.text/],
])("a file that is %s gets the cause and the command that mends it", (_, file, cause) => {
  const bytes = file();
  expect(() => loadExecutable(bytes)).toThrow(cause);
  expect(() => loadExecutable(bytes)).toThrow("gcc -o game game.s");
});

test.each([
  [
    "static",
    assemble("_start: ldr r0, =word; ldr r0, [r0]; ldr r0, [r0]; .data; word: .word 4"),
    1200,
  ],
  ["dynamic AArch64", build64("-s", "-Wl,-z,max-page-size=4096", SOURCE), 150],
])(
  "a mutated %s executable is refused, or runs within its limits",
  { tags: "exhaustive" },
  async (_, original, numRuns) => {
    const place = fc.oneof(fc.nat(180), fc.nat(original.length - 1));
    const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 6 });
    const seen = new Set();
    const property = fc.asyncProperty(
      edits,
      fc.option(fc.nat(original.length), { freq: 2 }),
      async (changes, cut) => {
        const file = Buffer.from(original.subarray(0, cut ?? original.length));
        for (const [at, byte] of changes) file[at] = byte;
        try {
          const { stop } = await emulator.run(
            start(file, { limits: { instructions: 50_000 } }),
            Buffer.alloc(0),
          );
          seen.add(stop.kind);
        } catch (error) {
          if (isWasmsLimit(error)) return;
          expect(error).toBeInstanceOf(ExecutableError);
          seen.add("refused");
        }
      },
    );
    await fc.assert(property, { numRuns });
    expect([...seen]).toEqual(expect.arrayContaining(["refused", "killed"]));
  },
);

test("whatever is damaged in the symbols and source lines, a program can still be debugged", () => {
  const whole = build("-g", "tests/fixtures/guests/guessing.c");
  const [{ bytes }] = sectionsOf(readElf(whole)).filter(({ name }) => name === ".debug_line");
  const from = bytes.byteOffset - whole.byteOffset;
  const damage = fc.tuple(fc.integer({ min: from, max: whole.length - 1 }), fc.nat(255));
  fc.assert(
    fc.property(fc.array(damage, { minLength: 1, maxLength: 60 }), (changes) => {
      const damaged = Buffer.from(whole);
      for (const [at, byte] of changes) damaged[at] = byte;
      const executable = loadExecutable(damaged);
      for (const { size } of new CodeMap(executable).own) expect(size).toBeGreaterThan(0);
    }),
  );
});

test.each([
  ["32-bit", "-gz", build],
  ["64-bit", "-gz", build64],
  ["32-bit", "-gz=zlib-gnu", build],
])("a %s build with %s has the source lines of one without", (_, flag, compile) => {
  const linesOf = (...flags) => sourceLinesOf(loadExecutable(compile("-g", ...flags, SOURCE)));
  const lines = linesOf(flag);
  expect(lines.length).toBeGreaterThan(5);
  expect(lines).toEqual(linesOf());
});

test.each([
  [4 * 2 ** 20, 4 * 2 ** 20],
  [4 * 2 ** 20 + 1, 0],
])("of a compressed line table of %i bytes, %i are read", (size, read) => {
  const file = assemble(`_start: nop; .section .debug_line; .space ${size}`, "-gz");
  expect(file.length).toBeLessThan(20_000);
  expect(debugSection(readElf(file), "line").length).toBe(read);
});
