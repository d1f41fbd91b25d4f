import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../../src/core/languages.js";
import { readDictionary } from "../../../src/features/wordlists/dictionary.js";
import { offensiveWordIn } from "../../../src/features/wordlists/filter.js";
import { THEMES } from "../../../src/features/wordlists/shipped.js";

const UNWELCOME =
  "kill murder rape sex slave lynch hang noose gallows gun bomb war torture blood knife suicide jew gay black white french peasant foreigner tribe women priest";
const FILES = [
  ["dictionary.txt", "en", 5000],
  ...THEMES.map((theme) => [`words/${theme}.txt`, "en", 150]),
  ...LANGUAGES.slice(1).map((language) => [`languages/${language}.txt`, language, 1000]),
];
const entriesOf = (path, language?) => readDictionary(path, language).words.trim().split("\n");

test("the dictionary has everyday words of 3 to 12 letters", () => {
  const words = entriesOf("dictionary.txt");
  expect(words.filter((word) => word.length < 3 || word.length > 12)).toEqual([]);
  expect(words).toEqual(
    expect.arrayContaining("fireball zebra spoon dolphin butterfly wedding".split(" ")),
  );
});

test("the themes have their phrases", () => {
  expect(entriesOf("words/countries.txt")).toContain("new zealand");
  expect(entriesOf("words/films.txt")).toContain("spider-man");
});

test.each(FILES)(
  "%s is clean, long enough and fit to stand beside a gallows",
  (path, language, least) => {
    const { words, count, remarks } = readDictionary(path, language);
    expect(remarks).toEqual([]);
    // The bot deals from these files without reading them as it would an upload.
    expect(words).toBe(readFileSync(path, "utf8").toLowerCase());
    expect(count).toBeGreaterThanOrEqual(least);
    expect(words.split(/\P{L}/u).filter((word) => UNWELCOME.split(" ").includes(word))).toEqual([]);
    expect(words.split("\n").filter((entry) => offensiveWordIn(entry, language))).toEqual([]);
  },
);
