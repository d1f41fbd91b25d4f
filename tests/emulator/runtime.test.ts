import { createHash } from "node:crypto";
import { decode, encode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { packProgram, unpackProgram } from "../../src/emulator/program.js";
import { restoreProcess, saveProcess } from "../../src/emulator/snapshot.js";
import { spawn } from "../../src/emulator/spawn.js";
import { engines } from "../support/engines.js";
import {
  build,
  build64,
  HANGMAN,
  runEmulated,
  runQemu,
  say,
  seedOf,
  start,
} from "../support/guests.js";

const SOURCE = "tests/fixtures/guests/runtime.c";
const CLEARED = "\x1b[H\x1b[2J";
const KINDS = [
  ["static 32-bit", build("-static", SOURCE)],
  ["dynamic 32-bit", build("-marm", "-Wl,-z,execstack", SOURCE)],
  ["static AArch64", build64("-static", "-Wl,-z,execstack", SOURCE)],
  ["dynamic AArch64", build64(SOURCE)],
];

describe.each(engines)("on $name", ({ emulator }) => {
  describe.each(KINDS)("in a %s program", (_, executable) => {
    const run = (subject, options = {}) =>
      runEmulated(emulator, executable, "ñandú\n", { args: [subject], ...options });
    const afterRestore = async (subject) => {
      const guest = start(executable, { args: [subject] });
      const before = await say(emulator, guest);
      const saved = await saveProcess(guest);
      expect(saved.length).toBeLessThan(22 * 1024);
      return before + (await say(emulator, await restoreProcess(guest.program, saved), "ñandú"));
    };

    test.each([5000, 7, 1])("system only clears the screen, in steps of %i", async (step) => {
      expect(await run("system", { run: { step } })).toEqual({
        stdout: `${CLEARED}0\n127\n${CLEARED}0\nshell 1, handler kept 1, no program 2, 127\n`,
        stderr: "sh: 1: ls: not found\nsh: 1: cls: not found\nsh: 1: pause: not found\n",
        status: 0,
      });
    });

    test("a child's status outlasts a save", async () => {
      expect(await afterRestore("system")).toMatch(/, 127\n$/);
    });

    test("wide characters are UTF-8 after setlocale", async () => {
      expect(await afterRestore("locale")).toBe(
        "año ─ 🎲 UTF-8 2.5\nÑANDÚ 5\nω я ß Q 1 1 0 0 1 1 0 1\n",
      );
    });

    test("clock starts near 0, differs between games, and counts no sleep", async () => {
      const starts = new Set();
      for (const seed of [0, 1, 2]) {
        const { stdout } = await run("clock", { seed });
        const [first, later, ticks, wall] = stdout.split(" ").map(Number);
        expect(first).toBeLessThanOrEqual(10_000);
        expect([later - first, ticks <= 1]).toEqual([1000, true]);
        // Or a program that prints clock() would give away part of the time of day.
        expect(wall % 1000).not.toBe(first % 1000);
        starts.add(first);
      }
      expect(starts.size).toBe(3);
      expect(await afterRestore("clock")).toBe((await run("clock")).stdout);
    });

    test("an ignored signal is ignored, as under qemu, and abort still ends the program", async () => {
      const { stdout, status } = await run("signals");
      expect(stdout).toBe("0 0 0 -1\n");
      expect(runQemu(executable, "", { args: ["signals"] }).stdout).toBe(stdout);
      expect(status).toMatch(/^Aborted/);
      expect((await run("kill")).status).toMatch(/sent itself signal 9/);
    });

    test.each([[[]], [[null, 2]]])(
      "one that a release packed with %j after its limits keeps its hash, and runs as any other",
      async (more) => {
        const packed = encode([...decode(start(executable).program.packed), ...more]);
        const program = unpackProgram(packed);
        expect(program.hash).toBe(createHash("sha256").update(packed).digest("hex"));
        for (const subject of ["environment", "system", "clock"]) {
          const guest = spawn(program, ["guest", subject], seedOf(0));
          const usual = start(executable, { args: [subject] });
          expect(await say(emulator, guest, "")).toBe(await say(emulator, usual, ""));
        }
      },
    );

    test("a process that was saved with no CPU clock goes on from its uptime", async () => {
      const guest = start(executable, { args: ["clock"] });
      const saved = await saveProcess({
        ...guest,
        kernel: { ...guest.kernel, cpuTime: undefined },
      });
      const printed = await say(emulator, await restoreProcess(guest.program, saved), "");
      expect(printed).toMatch(new RegExp(`^${guest.kernel.uptime + 1000} `));
    });
  });
});

test("a built-in game is packed as the releases packed it, so their proofs name the same hash", () => {
  expect(decode(packProgram(HANGMAN).packed)).toHaveLength(3);
});
