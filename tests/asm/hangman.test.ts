import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { emulator } from "../support/engines.js";
import { HANGMAN, runEmulated, say, start } from "../support/guests.js";
import { chiSquare } from "../support/scoring.js";

async function deal(dictionary, length, seed) {
  const files = { "dictionary.txt": dictionary };
  const { stdout } = await runEmulated(emulator, HANGMAN, `${length}\n!\n`, { files, seed });
  return /My word was (.+)\./.exec(stdout)[1];
}

async function tally(dictionary, length, starts) {
  const counts = {};
  for (let seed = 0; seed < starts; seed++) {
    const word = await deal(dictionary, length, seed);
    counts[word] = (counts[word] ?? 0) + 1;
  }
  return counts;
}

test.each([
  ["", ["ant", "bee", "butterfly", "cat", "ox"]],
  ["3", ["ant", "bee", "cat"]],
])("with length '%s', every fitting word is equally likely", async (length, words) => {
  const counts = await tally("ant\nbutterfly\nbee\nox\ncat\n", length, 2000);
  expect(Object.keys(counts).sort()).toEqual(words);
  expect(chiSquare(Object.values(counts))).toBeLessThan(14);
});

test("a dictionary as people save it deals the words of a clean one", async () => {
  const sixty = "abcdefghijklmnopqrst".repeat(3);
  const messy = `\ufeffAnt\r\n\r\n  BEE\t \n1917\n\tIce  Cream\na\n${sixty}u\n${sixty}\nщука\n${"x".repeat(9000)}\n${" ".repeat(5000)}cat${" ".repeat(5000)}\nox`;
  expect(await tally(messy, 0, 60)).toEqual(
    await tally(`ant\nbee\nice cream\n${sixty}\ncat\nox\n`, 0, 60),
  );
});

test("a word is read whole wherever the buffer's end cuts it", async () => {
  for (let padding = 3055; padding < 3080; padding++) {
    expect(await deal(`${"\n".repeat(padding)}fireball\r\n`, 0, 0)).toBe("fireball");
  }
});

test("the last word of a large file can be dealt", async () => {
  expect(await deal(`${"filler\n".repeat(300_000)}zebra`, 5, 0)).toBe("zebra");
});

test("giving up at the first question still reveals a word", async () => {
  expect(await deal("zebra\n", "!", 0)).toBe("zebra");
});

test("starting on the shipped dictionary takes at most a million instructions", async () => {
  const files = { "dictionary.txt": `${readFileSync("dictionary.txt")}zzzzzzzzzzzzzzzzzzzz\n` };
  // Its only word of 20 letters is the very last, so both passes read everything.
  const { instructions } = await emulator.run(start(HANGMAN, { files }), Buffer.from("20\n"), {
    count: true,
  });
  expect(instructions).toBeGreaterThan(400_000);
  expect(instructions).toBeLessThanOrEqual(1_000_000);
});

test("a hint reveals a letter for a life, and is not counted as a guess", async () => {
  const guest = start(HANGMAN, { args: ["--word", "moon"] });
  await say(emulator, guest, "o");
  expect(await say(emulator, guest, "?")).toMatch(
    /^Hint: my word has the letter (m\.\nWord: m o o _|n\.\nWord: _ o o n)\n.*\nNumber of lives lost: H\n/,
  );
  expect(await say(emulator, guest, "?")).toMatch(/^Only one letter is left/);
  expect(await say(emulator, guest, "moon")).toContain("in 2 guesses and had 6 lives left!");
});

const letter = fc.constantFrom(..."abcdefgh");
const word = fc.string({ unit: fc.constantFrom(..."abcde"), minLength: 4, maxLength: 4 });

test("Evil Hangman keeps the largest family and never contradicts itself", async () => {
  const moves = fc.array(fc.oneof({ arbitrary: letter, weight: 4 }, word, fc.constant("?")), {
    maxLength: 12,
  });
  const words = fc.uniqueArray(word, { minLength: 1, maxLength: 60, size: "max" });
  const property = fc.asyncProperty(words, moves, fc.nat(), async (dictionary, lines, seed) => {
    const files = { "dictionary.txt": [...dictionary, "ox"].join("\n") };
    const guest = start(HANGMAN, { args: ["--evil"], files, seed });
    await say(emulator, guest, "4");
    let fitting = dictionary;
    let guessed = "";
    const shown = (candidate) =>
      candidate.replace(/./g, (each) => (guessed.includes(each) ? each : "_"));
    for (const line of [...lines, "!"]) {
      const output = await say(emulator, guest, line);
      const board = /^Word: (.*)/m.exec(output)?.[1].replaceAll(" ", "");
      if (board && line.length === 4) {
        if (board === line) expect(fitting).toEqual([line]);
        else fitting = fitting.filter((candidate) => candidate !== line);
      } else if (board) {
        guessed = /^Letters guessed:(.*)/m.exec(output)[1];
        const sizes = fitting.map(
          (one) => fitting.filter((other) => shown(one) === shown(other)).length,
        );
        fitting = fitting.filter((candidate) => shown(candidate) === board);
        if (line !== "?") expect(fitting).toHaveLength(Math.max(...sizes));
      }
      expect(fitting).not.toEqual([]);
      if (output.includes("Your guess?")) continue;
      expect(fitting).toContain(/My word was (\w+)/.exec(output)?.[1] ?? board);
      return;
    }
  });
  await fc.assert(property, { numRuns: 300 });
});

test("Evil Hangman handles words of 60 letters", async () => {
  const files = { "dictionary.txt": ["a".repeat(60), "b".repeat(60)].join("\n") };
  const { stdout } = await runEmulated(emulator, HANGMAN, "60\na\n", { args: ["--evil"], files });
  expect(stdout).toContain(`My word was ${"b".repeat(60)}.`);
});
