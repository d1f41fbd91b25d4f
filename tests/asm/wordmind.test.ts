import { countBy } from "es-toolkit/array";
import { mean, range } from "es-toolkit/math";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { saveProcess } from "../../src/emulator/snapshot.js";
import { wordsFor } from "../../src/features/wordmind/launch.js";
import { emulator, engines } from "../support/engines.js";
import { buildWithLibrary, runEmulated, runQemu, say, start } from "../support/guests.js";
import { followHints, marksOf, WORDMIND } from "../support/wordmind.js";

/** Every five-letter word of a, b and c, in order. */
const SMALL = range(243).map((number) =>
  [...number.toString(3).padStart(5, "0")].map((digit) => "abc"[digit]).join(""),
);
const play = (args, lines, files) =>
  runEmulated(emulator, WORDMIND, lines.map((line) => `${line}\n`).join(""), {
    args: args.split(" "),
    files,
  });

describe("every pair of words from three letters has the marks of another scorer", () => {
  const marker = () =>
    buildWithLibrary("tests/fixtures/guests/all-marks.s", "asm/wordmind/mark_guess.s");
  const expected = SMALL.flatMap((guess) => SMALL.map((secret) => marksOf(guess, secret)));
  const check = ({ stdout }) => {
    const marks = stdout
      .trim()
      .split("\n")
      .map((number) =>
        range(5)
          .map((at) => "GY-"[(number >> (2 * at)) & 3])
          .join(""),
      );
    expect(marks).toHaveLength(59_049);
    expect(marks.findIndex((each, index) => each !== expected[index])).toBe(-1);
  };
  test("under qemu", () => check(runQemu(marker())));
  test.each(engines)("on $name", async ({ emulator }) =>
    check(await runEmulated(emulator, marker(), "", { limits: { output: 2 ** 20 } })),
  );
});

test("hard mode takes just the guesses that keep each G and use each Y", async () => {
  const files = { "a.txt": SMALL.join("\n") };
  const countIn = (word, letter, marks = "GGGGG") =>
    [...word].filter((each, at) => each === letter && marks[at] !== "-").length;
  const word = fc.constantFrom(...SMALL);
  const holds = async ([secret, first, second]) => {
    const marks = marksOf(first, secret);
    const isAllowed = [...first].every(
      (letter, at) =>
        (marks[at] !== "G" || second[at] === letter) &&
        countIn(second, letter) >= countIn(first, letter, marks),
    );
    const { stdout } = await play(`--hard --word ${secret} a.txt`, [first, second], files);
    expect([stdout.includes("Guess 2"), stdout.includes("Hard mode")]).toEqual([
      isAllowed,
      !isAllowed,
    ]);
  };
  const games = fc.uniqueArray(word, { minLength: 3, maxLength: 3 });
  await fc.assert(fc.asyncProperty(games, holds), { seed: 1, numRuns: 300 });
});

test("a list as people save it has the same words, in any order, and other lines are skipped", async () => {
  const files = {
    "a.txt": "\ufeffZebra\r\n\r\nMy list:\r\n  CAFÉS \r\ncat\r\nzesty\r\nbananas\r\napp1e\r\napple",
    "b.txt": "",
  };
  const guesses = ["zebra", "cafes", "zesty", "apple", "mylis", "banan", "zebr", "?"];
  const { stdout } = await play("--word tiger a.txt b.txt", guesses, files);
  expect(stdout.match(/(?<=^Guess \d: ).*/gm)).toEqual(guesses.slice(0, 4));
  expect(stdout.match(/not in my list/g)).toHaveLength(2);
  expect(stdout).toContain("1 word still fits. Try tiger.");
  expect((await play("--any a.txt", ["qqqqq"], files)).stdout).toContain("Guess 1: qqqqq");
});

test("a line that the end of the buffer cuts is read whole", async () => {
  // The five letters that begin a longer line are no word.
  const guesses = SMALL.slice(0, 27).flatMap((word) =>
    [..."defghijklm"].map((last) => `a${word.slice(2)}${last}`),
  );
  for (const padding of range(13)) {
    const lines = guesses.map((word, at) => (at % 2 ? `${word}s` : word));
    const files = { "a.txt": ["azzzz", " ".repeat(padding), ...lines].join("\n") };
    const { stdout } = await play("--hard --word zzzzy a.txt", ["azzzz", ...guesses], files);
    expect(stdout.match(/^(Hard|That)/gm)).toEqual(
      guesses.map((_, at) => (at % 2 ? "That" : "Hard")),
    );
  }
});

test("each answer is picked about as often, and only one of five letters", async () => {
  const files = { "a.txt": "lion\napple\nzebra\nbanana\ntiger\n" };
  const secrets = [];
  for (const seed of range(300))
    secrets.push(
      /was (\w+)/.exec(
        await say(emulator, start(WORDMIND, { args: ["a.txt"], files, seed }), "!"),
      )[1],
    );
  const counts = countBy(secrets, String);
  expect(Object.keys(counts).sort()).toEqual(["apple", "tiger", "zebra"]);
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(75);
});

test("six wrong guesses lose, and a large list is not in the saved process", async () => {
  const sizes = [];
  for (const more of ["", `${SMALL.join("\n")}\n`.repeat(200)]) {
    const files = { "a.txt": SMALL.join("\n"), "b.txt": more };
    const guest = start(WORDMIND, { args: ["--word", "ccccc", "a.txt", "b.txt"], files });
    await say(emulator, guest, ["zzzzz", "?", ...SMALL.slice(0, 5)].join("\n"));
    sizes.push((await saveProcess(guest)).length);
    expect(await say(emulator, guest, SMALL[5])).toMatch(/Out of guesses. The word was ccccc.\n$/);
  }
  expect(sizes[1] - sizes[0]).toBeLessThan(100);
});

test.each([
  ["missing.txt", /Cannot read the word list missing.txt/],
  ["short.txt", /no word of 4 to 7 letters/],
  ["--word cat short.txt", /4 to 7 letters/],
  ["--word ab1ey short.txt", /4 to 7 letters/],
  ["--hard", /Usage/],
  ["short.txt --word", /Usage/],
  ["short.txt short.txt short.txt", /Usage/],
])("wordmind %s cannot start, and says what qemu's says", async (args, cause) => {
  const files = { "short.txt": "cat\n" };
  const result = await play(args, [], files);
  expect(result).toEqual(runQemu(WORDMIND, "", { args: args.split(" "), files }));
  expect([result.status, result.stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test.each([[[]], [["--hard"]]])(
  "with %j, the hints solve 99 in 100 of the English secrets, in under 3.8 guesses on average",
  { tags: "exhaustive" },
  async (flags) => {
    const { program, args, answers } = wordsFor("en", 5);
    const files = Object.fromEntries(program.files);
    const taken = await followHints(answers, async (secret, guesses) => {
      const guest = start(WORDMIND, { args: [...flags, "--word", secret, ...args], files });
      const printed = await say(emulator, guest, [...guesses, "?"].join("\n"));
      expect(printed).not.toContain("Hard mode");
      return /Try (\w+)/.exec(printed)[1];
    });
    expect(taken.filter((count) => count > 6).length).toBeLessThan(answers.size / 100);
    expect(mean(taken)).toBeLessThan(3.8);
  },
);

test("on the largest vocabulary, a hint and a review after a poor guess stay within a turn's instructions", {
  tags: "exhaustive",
}, async () => {
  const { program, args } = wordsFor("pt", 7);
  const files = Object.fromEntries(program.files);
  const run = (flag, lines) => play(`${flag} --word sentimo ${args.join(" ")}`, lines, files);
  expect((await run("--any", ["cuxucuu", "?"])).stdout).toMatch(/Hint: \d{5} words/);
  expect((await run("--review", ["arrasar"])).stdout).toMatch(/Review: 9\d{4} before/);
});
