import fc from "fast-check";
import { expect, test } from "vitest";
import { alphabetOf } from "../../src/features/wordlists/alphabet.js";
import { lettersOf } from "../../src/features/wordlists/entry.js";
import { emulator } from "../support/engines.js";
import { HANGMAN, runEmulated, runQemu, say, start } from "../support/guests.js";

const utf8 = (latin1) => Buffer.from(latin1, "latin1").toString();

/** With no language, the program has only its own alphabet. */
function setUp(words, language?, ...more) {
  const files = { "dictionary.txt": words };
  if (!language) return { args: more, files };
  const { file } = alphabetOf(lettersOf(words.toLowerCase().replace(/\s/g, "")), language);
  return { args: ["--alphabet", "abc.txt", ...more], files: { ...files, "abc.txt": file } };
}

async function play(words, language, lines) {
  const [input, options] = [`0\n${lines.join("\n")}\n`, setUp(words, language)];
  const result = await runEmulated(emulator, HANGMAN, input, { ...options, byteByByte: true });
  expect(result).toEqual(runQemu(HANGMAN, input, options));
  return utf8(result.stdout);
}

const boards = (output) => [...output.matchAll(/^Word: (.*)/gm)].map(([, word]) => word);

test.each([
  ["ice cream", undefined, ["c"], ["_ _ _ / _ _ _ _ _", "_ c _ / c _ _ _ _"]],
  ["wi-fi", undefined, [], ["_ _ - _ _"]],
  ["CAFÉ", undefined, ["e"], ["_ _ _ _", "_ _ _ é"]],
  ["café", "en", ["È"], ["_ _ _ _", "_ _ _ é"]],
  ["año", "es", ["n", "Ñ"], ["_ _ _", "_ _ _", "_ ñ _"]],
  ["ЩУКА", "ru", ["Щ", "а"], ["_ _ _ _", "щ _ _ _", "щ _ _ а"]],
  [
    "ёжик и йод",
    "ru",
    ["е", "и"],
    ["_ _ _ _ / _ / _ _ _", "ё _ _ _ / _ / _ _ _", "ё _ и _ / и / _ _ _"],
  ],
  ["σοφός", "el", ["Σ", "ο"], ["_ _ _ _ _", "σ _ _ _ ς", "σ ο _ ό ς"]],
  ["här", "sv", ["a", "å", "ä"], ["_ _ _", "_ _ _", "_ _ _", "_ ä _"]],
  ["việt", "vi", ["e", "ê"], ["_ _ _ _", "_ _ _ _", "_ _ ệ _"]],
  ["  2001:   a “b” ", undefined, [], ["2 0 0 1 : / _ / “ _ ”"]],
])("%s in %s, after %j", async (word, language, guesses, shown) => {
  expect(boards(await play(word, language, guesses))).toEqual(shown);
});

test.each([
  ["spider-man", undefined, "spiderman"],
  ["spider-man", undefined, "Spider Man!"],
  ["don't stop", undefined, "DON’T  STOP"],
  ["toy story 3", undefined, "toy story"],
  ["crème brûlée", "fr", "creme brulee"],
  ["canción", "es", "CANCION"],
  ["straße", "de", "straße"],
  ["straßenkasse", "de", "STRASSENKASSE"],
  ["cœur d'or", "fr", "coeur dor"],
  ["я".repeat(60), "ru", "Я".repeat(60)],
])("%s in %s is won by %s", async (word, language, guess) => {
  expect(await play(word, language, [guess])).toMatch(/in 1 guess and had 7 lives left!\n$/);
});

test("a whole guess must have the letters that the language tells apart", async () => {
  const output = await play("año", "es", ["ano", "ANO", "años", "щ", "a!", "a\tb"]);
  expect(output).toMatch(/Wrong guesses: ano\n.*lost: H\n.*already guessed ano.*has 3 letters/s);
  expect(output.match(/one of the letters a b c .* n ñ o .* z, or the whole word/g)).toHaveLength(
    3,
  );
  expect(output).toMatch(/My word was año\.\n$/);
});

test("only letters count as a phrase's length, and a mark alone is no guess", async () => {
  const { stdout } = await runEmulated(
    emulator,
    HANGMAN,
    "9\n8\n-\ni-\nice\n",
    setUp("ice cream\nox\n"),
  );
  expect(stdout).toContain("Choose from 2, 8, or 0");
  expect(stdout.match(/A guess is one letter/g)).toHaveLength(2);
  expect(stdout).toContain("My word has 8 letters.");
});

test("a line with another alphabet's letter, broken UTF-8 or 61 characters is skipped", async () => {
  const lines = ["cat", "щукa", "щ_ка", "щ", `${"я".repeat(59)} я`, "щука😀"].map((line) =>
    Buffer.from(`${line}\n`),
  );
  const { args, files } = setUp("щука", "ru");
  files["dictionary.txt"] = Buffer.concat([
    ...lines,
    Buffer.from([0xd1, 0x89, 0xd1, 10]),
    Buffer.from("подъезд"),
  ]);
  const { stdout } = await runEmulated(emulator, HANGMAN, "1\n", { args, files });
  expect(stdout).toContain("Choose from 7, or 0");
});

test("a phrase and its clue are read whole wherever the buffer's end cuts them", async () => {
  const { args, files } = setUp("щука в пруду", "ru");
  for (let padding = 3030; padding < 3075; padding++) {
    files["dictionary.txt"] = `${"\n".repeat(padding)}Щука в пруду\t Рыба, 1 шт.\r\n`;
    const { stdout } = await runEmulated(emulator, HANGMAN, "0\n", { args, files });
    expect(utf8(stdout)).toMatch(/\nClue: Рыба, 1 шт\.\nWord:.*My word was щука в пруду\.\n$/s);
  }
});

test("an evil game shows no clue, since it has no one word", async () => {
  const { stdout } = await runEmulated(
    emulator,
    HANGMAN,
    "0\n",
    setUp("otter\tfurry\n", undefined, "--evil"),
  );
  expect(stdout).toMatch(/\?\nWord:/);
});

test("an alphabet may have 42 letters and no more", async () => {
  const letters = [..."abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопр"];
  const run = (count) =>
    runEmulated(emulator, HANGMAN, "п\nо\n", {
      args: ["--word", "поп", "--alphabet", "abc.txt"],
      files: { "abc.txt": `\ufeff${letters.slice(0, count).join("\r\n\r\n")}` },
    });
  expect((await run(42)).status).toBe(0);
  expect(await run(43)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("1 to 42 letters"),
  });
});

test("a hint is a letter, never a mark, and shows it with every accent", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const guest = start(HANGMAN, { args: ["--word", "é-e 1 ab"], seed });
    await say(emulator, guest, "a");
    expect(await say(emulator, guest, "?")).toMatch(
      /^Hint: my word has the letter (e\.\nWord: é - e \/ 1 \/ a _|b\.\nWord: _ - _ \/ 1 \/ a b)\n/,
    );
    expect(await say(emulator, guest, "?")).toMatch(/^Only one letter is left/);
  }
});

test("Evil Hangman keeps the largest family of phrases, marks and accents included", async () => {
  const letter = fc.constantFrom(..."аеёи");
  const phrase = fc
    .tuple(letter, letter, fc.constantFrom("", " ", "-"), letter, letter)
    .map((parts) => parts.join(""));
  const phrases = fc.uniqueArray(phrase, { minLength: 1, maxLength: 80, size: "max" });
  const guesses = fc.shuffledSubarray([..."аеик"]);
  const property = fc.asyncProperty(phrases, guesses, fc.nat(), async (words, lines, seed) => {
    const guest = start(HANGMAN, { ...setUp(words.join("\n"), "ru", "--evil"), seed });
    let guessed = "";
    const shown = (word) =>
      word
        .replace(/\p{L}/gu, (each) => (guessed.includes(each.replace("ё", "е")) ? each : "_"))
        .replace(" ", "/");
    const board = async (line) => boards(await say(emulator, guest, line))[0].replaceAll(" ", "");
    const first = await board("4");
    let fitting = words.filter((word) => shown(word) === first);
    for (const line of lines) {
      guessed += line;
      const sizes = fitting.map(
        (one) => fitting.filter((other) => shown(one) === shown(other)).length,
      );
      const now = await board(line);
      fitting = fitting.filter((word) => shown(word) === now);
      expect(fitting).toHaveLength(Math.max(...sizes));
      if (!now.includes("_")) return;
    }
  });
  await fc.assert(property, { numRuns: 150 });
});

test.each([
  ["rocky 2", true],
  ["rocky", true],
  ["rocky 5", false],
  ["rocky 22", false],
  ["2 rocky 2", false],
])("%s against rocky 2: a win is %s, and no life is lost", async (guess, wins) => {
  const output = await play("rocky 2", undefined, [guess]);
  expect(output).toContain(wins ? "Congratulations!" : "Those are not my word's digits.");
  expect(output).not.toContain("lost: H");
});
