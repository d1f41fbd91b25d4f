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

    test("one that an earlier release packed has no environment, locale, shell or CPU clock", async () => {
      const { packed } = start(executable).program;
      const program = unpackProgram(encode(decode(packed).slice(0, 3)));
      const guest = (subject) => spawn(program, ["guest", subject], seedOf(0));
      expect(await say(emulator, guest("environment"))).toBe("none 0\n");
      expect(await say(emulator, guest("system"))).toMatch(/^127\n127\n127\n/);
      const timed = guest("clock");
      const { uptime } = timed.kernel;
      expect(await say(emulator, timed, "")).toMatch(new RegExp(`^${uptime + 1000} `));
    });
  });
});

test("a built-in game is packed as the releases packed it, so their proofs name the same hash", () => {
  expect(decode(packProgram(HANGMAN).packed)).toHaveLength(3);
});
