import { describe, expect, test } from "vitest";
import { restoreProcess, saveProcess } from "../../src/emulator/snapshot.js";
import { engines } from "../support/engines.js";
import { build, runEmulated, runQemu, say, start } from "../support/guests.js";

const compile = (name, ...flags) =>
  build("-static", ...flags, `tests/fixtures/guests/${name}.c`, "-lm");
const options = { files: { "data/names.txt": "ada\ngrace\n" }, args: ["last"] };
const lines = ["2.5", "-100", "1e10", "3", "0"];
const input = `${lines.join("\n")}\n`;
const guessing = compile("guessing", "-O2");
const ledgers = ["-marm -O0", "-mthumb -O2"].map((flags) => ({
  flags,
  ledger: compile("ledger", ...flags.split(" ")),
}));

describe.each(engines)("on $name", ({ emulator }) => {
  describe.each(ledgers)("a glibc program built with $flags", ({ ledger }) => {
    const reference = runQemu(ledger, input, options);

    test.each([20_000, 7])("prints what it prints under qemu-arm, in steps of %i", async (step) => {
      expect(reference.stdout).toMatch(/^name ada\n.*depth 100\n.*4 entries, x0\n$/s);
      expect(await runEmulated(emulator, ledger, input, { ...options, run: { step } })).toEqual(
        reference,
      );
    });

    test("prints the same when saved between moves, with another game in between", async () => {
      let guest = start(ledger, options);
      const other = start(ledger, { ...options, seed: 1 });
      let transcript = await say(emulator, guest);
      for (const line of lines) {
        expect(transcript).toMatch(/Amount\? $/);
        const saved = await saveProcess(guest);
        expect(saved.length).toBeLessThan(12 * 1024);
        await say(emulator, other, "77");
        guest = await restoreProcess(guest.program, saved);
        transcript += await say(emulator, guest, line);
      }
      expect(transcript).toBe(reference.stdout);
    });
  });

  test("a program that polls for keys ends its turn, and gets the next line", async () => {
    const guest = start(compile("keys"));
    expect(await say(emulator, guest)).toBe("once, nothing yet\n");
    expect(await say(emulator, guest, "a")).toBe("select a\n");
    expect(await say(emulator, guest, "b")).toBe("poll b\n");
  });

  test("a game that seeds rand from the clock differs between games and repeats with its seed", async () => {
    const everyNumber = Array.from({ length: 100 }, (_, index) => `${index + 1}\n`).join("");
    const scores = [];
    for (const seed of [0, 1, 2, 3, 0]) {
      scores.push(
        /Score: (\d+)/.exec(
          (await runEmulated(emulator, guessing, everyNumber, { seed })).stdout,
        )[1],
      );
    }
    expect(new Set(scores).size).toBe(4);
    expect(scores[4]).toBe(scores[0]);
  });
});
