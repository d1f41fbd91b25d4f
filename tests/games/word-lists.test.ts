import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isOffensive } from "../../src/arcade/word-filter.js";
import { THEMES } from "../../src/games/hangman-launch.js";
import { describeSkipped, readWordList } from "../../src/games/word-list.js";

const read = (text) => readWordList(Buffer.from(text));
const shipped = (path) => readWordList(readFileSync(path));
const UNWELCOME =
  "kill murder rape sex slave lynch hang noose gallows gun bomb war torture blood knife suicide jew gay black white french peasant foreigner tribe women priest";

test.each([
  "\ufeffCAFÉ\r\n\r\n  Zebra \r\nSmørrebrød",
  "cafe\u0301, zebra,smorrebrod,,\n",
  '"cafe";"zebra"\tsmorrebrod\r',
])("%j reads as the clean list", (text) => {
  expect(read(text)).toEqual(read("cafe\nzebra\nsmorrebrod\n"));
});

test("what is skipped is counted, with its reason and line", () => {
  const { words, skipped } = read(`zebra\nt-shirt\nice cream\nZebra\na\n${"x".repeat(21)}\nr2d2`);
  expect(words).toBe("zebra\n");
  expect(skipped.map((group) => describeSkipped(group))).toEqual([
    '2 skipped, a character that is no letter from A to Z: "t-shirt" (line 2), "r2d2" (line 7)',
    '1 skipped, more than one word: "ice cream" (line 3)',
    '1 skipped, a duplicate: "Zebra" (line 4)',
    '1 skipped, shorter than 2 letters: "a" (line 5)',
    `1 skipped, longer than 20 letters: "${"x".repeat(21)}" (line 6)`,
  ]);
});

test("a list that is not UTF-8, or has no word, is refused with the cause", () => {
  expect(() => readWordList(Buffer.from("café", "latin1"))).toThrow("not UTF-8");
  expect(() => readWordList(Buffer.from("\ufeffzebra", "utf16le"))).toThrow("not UTF-8");
  expect(() => read("cat dog fish")).toThrow("1 skipped: more than one word");
});

test("the dictionary has 5,000 or more everyday words of 3 to 12 letters", () => {
  const words = shipped("dictionary.txt").words.trim().split("\n");
  expect(words.length).toBeGreaterThanOrEqual(5000);
  expect(words.filter((word) => word.length < 3 || word.length > 12)).toEqual([]);
  expect(words).toEqual(
    expect.arrayContaining("fireball zebra spoon dolphin butterfly wedding".split(" ")),
  );
});

test.each(["dictionary.txt", ...THEMES.map((theme) => `words/${theme}.txt`)])(
  "%s is clean, long enough and fit to stand beside a gallows",
  (path) => {
    const { words, count, skipped } = shipped(path);
    expect(skipped).toEqual([]);
    expect(count).toBeGreaterThanOrEqual(150);
    expect(words.split("\n").filter((word) => UNWELCOME.split(" ").includes(word))).toEqual([]);
  },
);

test("the word filter passes every shipped word", () => {
  const files = ["dictionary.txt", ...THEMES.map((theme) => `words/${theme}.txt`)];
  const words = files.flatMap((file) => readFileSync(file, "utf8").split("\n"));
  expect([...words, "assassin"].filter(isOffensive)).toEqual([]);
});
