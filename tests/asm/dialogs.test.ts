import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { engines } from "../support/engines.js";
import { HANGMAN, MASTERMIND, runEmulated, runQemu } from "../support/guests.js";
import { WORDMIND } from "../support/wordmind.js";

const files = {
  "dictionary.txt": "fireball\nzebra\nox\n",
  "empty.txt": "\n-\n",
  "answers.txt": "abbey\nabout\n",
  "more.txt": "amber\nbeach\nkebab\n",
};
const PROGRAMS = { hangman: HANGMAN, mastermind: MASTERMIND, wordmind: WORDMIND };

/** A golden file is a command, the dialog with `>` before typed lines, and the exit status. */
const dialogs = readdirSync("tests/fixtures/dialogs").map((file) => {
  const lines = readFileSync(`tests/fixtures/dialogs/${file}`, "utf8").trimEnd().split("\n");
  const [, name, ...args] = lines.shift().split(" ");
  const status = Number(lines.pop().split(" ")[1]);
  const typed = lines.filter((line) => line.startsWith("> ")).map((line) => line.slice(2));
  const stdout = `${lines.filter((line) => !line.startsWith("> ")).join("\n")}\n`;
  return { file, program: PROGRAMS[name], args, typed, expected: { stdout, stderr: "", status } };
});

test.each(dialogs)("$file under qemu-arm", ({ program, args, typed, expected }) => {
  expect(runQemu(program, `${typed.join("\n")}\n`, { args, files })).toEqual(expected);
});

describe.each(engines)("on $name", ({ emulator }) => {
  test.each(dialogs)(
    "$file, however the input arrives",
    async ({ program, args, typed, expected }) => {
      const run = (input, byteByByte?) =>
        runEmulated(emulator, program, input, { args, files, byteByByte });
      expect(await run(`${typed.join("\n")}\n`)).toEqual(expected);
      expect(await run(`${typed.join("\r\n")}\r\n`, true)).toEqual(expected);
      expect(await run(typed.join("\n"))).toEqual(expected);
    },
  );

  const long = `${"a".repeat(3000)}\n`;
  test.each([
    ["hangman", "", "8\n", 1, /\nMy word was fireball\.\n$/],
    [
      "hangman",
      "",
      `8\n${long}fireball\n`,
      0,
      /\?\nThat is too long.*\nYour guess\?\nWord.*in 1 guess and had 7 lives/s,
    ],
    [
      "hangman",
      "--word ox",
      "a\nb\nc\nd\ne\nf\n?\nox\n",
      0,
      /your last.*in 7 guesses and had 1 life left!\n$/s,
    ],
    ["hangman", "--word oxo", "o\n?\n\n\0\né\n", 1, /Only one letter is left/],
    ["hangman", "missing.txt", "", 2, /Cannot open the dictionary missing\.txt/],
    ["hangman", "empty.txt", "", 2, /no word of 2 to 60 letters in empty\.txt/],
    ["hangman", "--word a1", "", 2, /2 letters or more/],
    ["hangman", "--word snake_case", "", 2, /digits and punctuation/],
    ["hangman", "--alphabet missing.txt", "", 2, /Cannot use the alphabet missing\.txt/],
    ["hangman", "--alphabet", "", 2, /Usage/],
    ["hangman", "--word ox --evil", "", 2, /Usage/],
    ["hangman", "--word", "", 2, /Usage/],
    [
      "mastermind",
      "--code 3112",
      `RGBY${" ".repeat(200)}R\nBRRG\n`,
      0,
      /too long.*code in 1 guess!\n$/s,
    ],
    ["mastermind", "--code BRRG", "", 1, /^Your guess\?\nThe code was B, R, R, G\.\n$/],
    ["mastermind", "--code BRR", "", 2, /That is 3 colors/],
    ["mastermind", "--code", "", 2, /Usage/],
    ["mastermind", "--cheat", "", 2, /Usage/],
  ])(
    "%s %s, case %#, gives the bytes that qemu-arm gives",
    async (name, words, input, status, text) => {
      const options = { args: words ? words.split(" ") : [], files };
      const result = await runEmulated(emulator, PROGRAMS[name], input, options);
      expect(result).toEqual(runQemu(PROGRAMS[name], input, options));
      expect(result.status).toBe(status);
      expect(status === 2 ? result.stderr : result.stdout).toMatch(text);
    },
  );
});
