import { countBy } from "es-toolkit/array";
import { expect, test } from "vitest";
import { emulator } from "../support/engines.js";
import {
  buildWithLibrary,
  MASTERMIND,
  makeGame,
  runEmulated,
  say,
  start,
} from "../support/guests.js";
import { CODES, chiSquare, score } from "../support/scoring.js";

const feedback = (output) =>
  [...output.matchAll(/^(\d) correct/gm)].map(([, count]) => Number(count));
const advice = (output) => /Try (.*)\./.exec(output)[1].replaceAll(" ", "");

test("the scoring routines are right for all 1,296 x 1,296 pairs", {
  tags: "exhaustive",
}, async () => {
  const sources = [
    "tests/fixtures/guests/all-pairs.s",
    ...["find_correct", "find_correct_color", "codes"].map((name) => `asm/mastermind/${name}.s`),
  ];
  const guest = start(buildWithLibrary(...sources));
  for (const [index, code] of CODES.entries()) {
    const { output } = await emulator.run(guest, Buffer.from(index === 0 ? "" : "\n"));
    const expected = CODES.map((guess) => score(code, guess)).map(
      ([right, wrong]) => 16 * right + wrong,
    );
    expect(output.toString("hex"), code).toBe(Buffer.from(expected).toString("hex"));
  }
});

test.each([
  ["RYWG", "RRRR", [1, 0]],
  ["RRYY", "YRRR", [1, 2]],
])("against %s, %s does not over-count repeated colors", async (code, guess, expected) => {
  expect(
    feedback(await say(emulator, start(MASTERMIND, { args: ["--code", code] }), guess)),
  ).toEqual(expected);
});

test("following the hints breaks every code within five guesses, 5,801 in all", {
  tags: "exhaustive",
}, async () => {
  // A hint follows from the scores so far, so each is asked for once.
  const hints = new Map();
  const games = [];
  for (const code of CODES) {
    const guest = start(MASTERMIND, { args: ["--code", code] });
    const scores = [];
    while (scores.at(-1) !== "4,0") {
      const path = scores.join(" ");
      if (!hints.has(path)) hints.set(path, advice(await say(emulator, guest, "?")));
      scores.push(String(feedback(await say(emulator, guest, hints.get(path)))));
    }
    games.push(scores);
  }
  expect(countBy(games, (scores) => scores.length)).toEqual({ 1: 1, 2: 6, 3: 62, 4: 533, 5: 694 });
  expect(games.flat()).toHaveLength(5801);
  expect(
    Object.entries(countBy(games, ([first]) => first))
      .sort()
      .join("; "),
  ).toBe(
    "0,0,256; 0,1,256; 0,2,96; 0,3,16; 0,4,1; 1,0,256; 1,1,208; 1,2,36; 2,0,114; 2,1,32; 2,2,4; 3,0,20; 4,0,1",
  );
});

test.each([
  ["BRRG", ["RYWG", "PPPP"]],
  ["WPPY", ["RGBY"]],
  ["GGGB", ["WWYP", "RRRG"]],
])("against %s, the hint after %j is Knuth's", async (code, guesses) => {
  const fits = (candidate) =>
    guesses.every((guess) => `${score(candidate, guess)}` === `${score(code, guess)}`);
  const fitting = CODES.filter(fits);
  const costs = CODES.map((guess) => {
    const groups = countBy(fitting, (candidate) => `${score(candidate, guess)}`);
    return 2 * Math.max(...Object.values(groups)) + Number(!fits(guess));
  });
  const best = CODES[costs.indexOf(Math.min(...costs))];
  const guest = start(MASTERMIND, { args: ["--code", code] });
  expect(await say(emulator, guest, [...guesses, "?"].join("\n"))).toContain(
    `Hint: ${fitting.length} codes still fit. Try ${[...best].join(" ")}.`,
  );
});

// No guess leaves more codes than a single color that misses.
test.each(["RRRR", "PPPP"])(
  "the hint after %s takes under 25 million instructions",
  async (guess) => {
    const guest = start(MASTERMIND, { args: ["--code", "BBBB"] });
    await say(emulator, guest, guess);
    const { output, instructions } = await emulator.run(guest, Buffer.from("?\n"), { count: true });
    expect(output.toString()).toContain("625 codes still fit");
    expect(instructions).toBeLessThan(25_000_000);
  },
);

test("every code is equally likely", { tags: "exhaustive" }, async () => {
  const counts = Object.fromEntries(CODES.map((code) => [code, 0]));
  for (let seed = 0; seed < 10 * CODES.length; seed++) {
    const output = await say(emulator, start(MASTERMIND, { args: ["--reveal"], seed }));
    counts[/code: (.*)/.exec(output)[1].replaceAll(", ", "")]++;
  }
  // An even spread exceeds this once in a thousand, at 1,295 degrees of freedom.
  expect(chiSquare(Object.values(counts))).toBeLessThan(1458);
});

test("it works with 8 colors, 5 pegs and 12 guesses", async () => {
  const variant = makeGame("mastermind", "--defsym COLORS=8 --defsym PEGS=5 --defsym GUESSES=12");
  const args = ["--code", "COOPR"];
  const guesses = "RGBYW OOOOO CCOOP PROOC RRRRC OCPOR WWWWW CPCPC OOCRP BBOOB CROPO YOYOY".split(
    " ",
  );
  const lost = await runEmulated(emulator, variant, `RGBY\n${guesses.join("\n")}\n`, { args });
  expect(lost.stdout).toContain("A code is 5 colors from R G B Y W P O C (or 1 to 8).");
  expect(feedback(lost.stdout)).toEqual(guesses.flatMap((guess) => score("COOPR", guess)));
  expect(lost.stdout).toMatch(/Guess 12: .*Out of guesses\. The code was C, O, O, P, R\.\n$/s);

  const won = await runEmulated(emulator, variant, "CCOOP\nPROOC\nOCPOR\nCROPO\n?\n8 7 7 6 1\n", {
    args,
  });
  expect(won.stdout).toMatch(
    /Hint: 2 codes still fit\. Try R C O P O\..*You broke the code in 5 guesses!\n$/s,
  );
  expect(won.status).toBe(0);
});
