import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { emulator } from "../support/engines.js";
import { MASTERMIND, say, start } from "../support/guests.js";
import { followSuperHints } from "../support/super-mastermind.js";

const SUPER = readFileSync("asm/bin/super-mastermind");

test("each build tells its own size, when it is asked", async () => {
  const opening = (program, ...args) => say(emulator, start(program, { args }));
  expect(await opening(SUPER, "--size")).toBe(
    "Colors: R G B Y W P O C Pegs: 5 Guesses: 12\nYour guess?\n",
  );
  expect(await opening(MASTERMIND, "--size")).toBe(
    "Colors: R G B Y W P Pegs: 4 Guesses: 10\nYour guess?\n",
  );
  expect(await opening(SUPER)).toBe("Your guess?\n");
});

// One color that misses leaves the most codes, and repeating such guesses makes sifting dearest.
test.each([
  ["COOPR", [], 32768],
  ["COOPR", ["RRGGB"], 7105],
  ["CCCCC", ["RRRRR"], 16807],
  ["CCCCC", ["RRRRR", "GGGGG"], 7776],
  ["CCCCC", "RRRRR GGGGG RRRRG RRRGG RRGGG RGGGG GRRRR GGRRR GGGRR GGGGR RGRGR".split(" "), 7776],
  ["CCCCC", ["RRRRR", "GGGGG", "BBBBB", "YYYYY"], 1024],
])(
  "against %s, the hint after %j takes under 25 million instructions",
  async (code, guesses, fit) => {
    const guest = start(SUPER, { args: ["--code", code] });
    await say(emulator, guest, guesses.join("\n"));
    const { output, instructions } = await emulator.run(guest, Buffer.from("?\n"), { count: true });
    expect(output.toString()).toMatch(
      new RegExp(`^Hint: ${fit} codes still fit. Try( [A-Z]){5}\\.`),
    );
    expect(instructions).toBeLessThan(25_000_000);
  },
);

test("following the hints wins each of 100 seeded games within the 12 guesses", {
  tags: "exhaustive",
}, async () => {
  const taken = await followSuperHints(100);
  expect(Math.max(...taken)).toBeLessThanOrEqual(12);
});
