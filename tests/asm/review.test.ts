import { readFileSync } from "node:fs";
import { groupBy } from "es-toolkit/array";
import { range, sumBy } from "es-toolkit/math";
import fc from "fast-check";
import { expect, test } from "vitest";
import { wordsFor } from "../../src/features/wordmind/launch.js";
import { emulator } from "../support/engines.js";
import { runQemu, say, start } from "../support/guests.js";
import { marksOf } from "../support/wordmind.js";

const codes = (colors, pegs) =>
  range(colors.length ** pegs).map((number) =>
    [...number.toString(colors.length).padStart(pegs, "0")].map((digit) => colors[digit]).join(""),
  );
const pegsOf = (guess, secret) => [...marksOf(guess, secret)].sort().join("");
const words = [...wordsFor("en", 5).answers];

test.each([
  ["wordmind", words, marksOf, (secret) => ["--word", secret, "a.txt"]],
  ["mastermind", codes("RGBYWP", 4), pegsOf, (secret) => ["--code", secret]],
  ["super-mastermind", codes("RGBYWPOC", 5), pegsOf, (secret) => ["--code", secret]],
])("%s reviews each guess as the definitions do", async (name, all, answerTo, argsFor) => {
  const games = fc.uniqueArray(fc.nat(all.length - 1), { minLength: 4, maxLength: 4 });
  for (const indexes of fc.sample(games, { seed: 1, numRuns: 3 })) {
    const guesses = indexes.map((index) => all[index]);
    const secret = guesses.at(-1);
    const options = {
      args: ["--review", ...argsFor(secret)],
      files: { "a.txt": words.join("\n") },
    };
    const guest = start(readFileSync(`asm/bin/${name}`), options);
    let fitting = all;
    for (const guess of guesses) {
      const [, hint] = /Try (.*)\./.exec(await say(emulator, guest, "?"));
      const leaves = (tried) => {
        const groups = groupBy(fitting, (each) => answerTo(tried, each));
        return (each) => (each === tried ? 0 : groups[answerTo(tried, each)].length);
      };
      const left = leaves(guess);
      const [hinted, played] = [leaves(hint.replaceAll(" ", "")), left].map((by) =>
        sumBy(fitting, by),
      );
      const skill = played <= hinted ? 100 : Math.round((100 * hinted) / played);
      const halves = sumBy(fitting, (each) => 1 + Math.sign(left(each) - left(secret)));
      const luck = Math.round((50 * halves) / fitting.length);
      expect(await say(emulator, guest, guess)).toContain(
        `Review: ${fitting.length} before, ${left(secret)} after. Skill ${skill}, luck ${luck}. The hint was ${hint}.`,
      );
      fitting = fitting.filter((each) => answerTo(guess, each) === answerTo(guess, secret));
    }
  }
});

test.each([
  ["wordmind", "--any --word night a.txt", "aaaaa ccccc ddddd eeeee wight", /Try [fmnrst]ight/],
  [
    "mastermind",
    "--code RRWP",
    "YYYY BBBB YYYB YYBB YBBB BYYY BBYY BBBY RRWW",
    /Try (R R W .|R R . W|R . W W|. R W W)/,
  ],
])("the hint for %s's last guess is one that could win", (game, args, guesses, fitting) => {
  const files = { "a.txt": "fight might night right sight tight forms".replaceAll(" ", "\n") };
  const input = `${guesses} ? `.replaceAll(" ", "\n");
  const { stdout } = runQemu(readFileSync(`asm/bin/${game}`), input, {
    args: args.split(" "),
    files,
  });
  expect(stdout).toMatch(fitting);
});
