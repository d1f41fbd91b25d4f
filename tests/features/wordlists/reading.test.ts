import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { alphabetOf } from "../../../src/features/wordlists/alphabet.js";
import { readDictionary } from "../../../src/features/wordlists/dictionary.js";
import { headings } from "../../../src/features/wordlists/headings.js";
import { firstLayout } from "../../../src/features/wordlists/items.js";
import { readListFile } from "../../../src/features/wordlists/list-file.js";
import { decode, readSheet } from "../../../src/features/wordlists/sheet.js";
import { checkNotScrap, readWordList } from "../../../src/features/wordlists/word-list.js";
import { folderWith } from "../../support/scratch.js";

/** What is saved at once, or by one tap on the preview. */
function read(text, language = "en", changes = {}) {
  const sheet = readSheet(decode(Buffer.from(text)), changes.separator);
  return readWordList(
    sheet,
    { ...firstLayout(sheet, headings()), ...changes },
    language,
    headings(),
  );
}
const entries = (text, language?, changes?) =>
  read(text, language, changes).words.trimEnd().split("\n");
const isPreviewed = (text, fileName = "words.txt") =>
  "preview" in
  readListFile({ file: Buffer.from(text), fileName, language: "en", headings: headings() });
function guessed(text) {
  expect(isPreviewed(text)).toBe(true);
  return entries(text);
}
const skips = (list) =>
  list.skipped.flatMap(({ reason, examples }) =>
    examples.map(({ line, text }) => `${line} ${text}: ${reason}`),
  );

test.each([
  "\ufeffAPPLE\r\n\r\n  Banana \r\ncherry",
  "apple, banana, cherry",
  "apple,banana,cherry,,\n",
  '"apple";"banana";cherry\r',
  "1. apple\n2) banana\n3.cherry",
  "(1) apple\nb) banana\n3. cherry",
  "Words,,\napple,,\nbanana,,\ncherry,,",
  "Word,Notes\napple,\nbanana,\ncherry,",
  "-apple\n● banana\n\uf0b7 cherry",
  "**apple**\n* **banana**\n3. **cherry**",
  "- apple\n• banana\n* cherry",
  "“apple”\n«banana»\n'cherry'",
  '["apple","banana","cherry"]',
  '[\n  "\\u0061pple",\n  "banana",\n  "cherry"\n]',
  "['apple', 'banana', 'cherry']",
  "apple,\nbanana,\ncherry,\n",
  ",apple,,\n,,,\n,banana,,\n,cherry,,\n",
  "Word\napple\nbanana\ncherry",
])("%j reads as the clean list", (text) => {
  expect(read(text)).toMatchObject({ words: "apple\nbanana\ncherry\n", count: 3, skipped: [] });
});

test.each([
  'Word,Definition\notter,"a small, furry, playful animal"\nox,\n',
  'Word, Definition\r\notter, "a small, furry, playful animal"\r\nox\r\n',
  "sep=;\nTERM;MEANING\nOtter;a small, furry, playful animal\nOx;\n",
  "Hint\tAnswer\na small, furry, playful animal\totter\n\tox\n",
  'Word,Description\notter,"a small, furry,\nplayful animal"\nox,\n',
  'Question,Answer\n"a small, furry, playful animal",otter\n,ox\n',
  'word,translation\notter,"a small, furry, playful animal"\nox,\n',
  'Phrases,\nClue,Answer\n"a small, furry, playful animal",otter\n,ox\n',
  'Terms,\nWord,Clue\notter,"a small, furry, playful animal"\nox,\n',
  'Words,,\n,,\nWord,Clue,\notter,"a small, furry, playful animal",\nox,,\n',
  "Animals, week 3\nPalabra;Definición\notter;a small, furry, playful animal\nox;\n",
  'Words\nWord,Hint\notter,"a small, furry, playful animal"\nox,\n',
])("the header of %j is obeyed", (text) => {
  expect(read(text)).toMatchObject({
    words: "otter\ta small, furry, playful animal\nox\n",
    header: { text: expect.stringMatching(/word|term|answer|palabra/i) },
  });
  expect(skips(read(text)).filter((skip) => !/^1 .*: title$/.test(skip))).toEqual([]);
});

test("a word that could be a header is a word, when it stands among words", () => {
  expect(entries("ant\nanswer\napple")).toEqual(["ant", "answer", "apple"]);
  expect(entries("ANT\nANSWER\nAPPLE")).toEqual(["ant", "answer", "apple"]);
  expect(entries("Ice Cream\nword\napple")).toEqual(["ice cream", "word", "apple"]);
  expect(entries("Ice Cream\nHot Dog\nWord\nPear")).toHaveLength(4);
  expect(entries("word, term, answer")).toEqual(["word", "term", "answer"]);
});

test("among titles a comma is most likely punctuation", () => {
  const titles = [
    "Toy Story 3",
    "Up",
    "Monsters, Inc.",
    "WALL-E",
    "The Good, the Bad and the Ugly",
    "Finding Nemo",
    '"Crocodile" Dundee',
    "2001: A Space Odyssey",
    "12 Angry Men",
  ];
  expect(guessed(titles.join("\n"))).toEqual(titles.map((title) => title.toLowerCase()));
});

test.each([
  ["otter,furry\nox,strong\n", "otter\tfurry|ox\tstrong"],
  ["Terms,\notter,furry\nox,strong", "terms|otter\tfurry|ox\tstrong"],
  ["book, word, page\npen, ink, paper", "book|word|page|pen|ink|paper"],
  ["cat,dog,fish\nanswer,question,hint", "cat|dog|fish|answer|question|hint"],
  ["My spelling list\ncat, dog, fish", "my spelling list|cat|dog|fish"],
  ["Cat, Dog, Answer, Question, Fish", "cat|dog|answer|question|fish"],
  ["No.,Answer,Points\n1,apple,5\n2,banana,5", "apple|banana"],
  ["word,count\napple,5\nbanana,5", "apple|banana"],
  ["word,clue\notter,a small, furry animal\nox", "otter\ta small, furry animal|ox"],
  ["Week 3,,\nMs Lee,Room 4,\n#,Word,Clue\n1,otter,swims", "otter\tswims"],
  ["Words,Week 3\nWord,Clue\notter,swims", "otter\tswims"],
  ["Word,Example\notter,an otter swims", "otter"],
  ["Word,Clue\nAnimals,\notter,swims\nFruit,\nfig,sweet", "animals|otter\tswims|fruit|fig\tsweet"],
  ["Word,Clue\notter,swims\nox,\nfig,sweet", "otter\tswims|ox|fig\tsweet"],
  ["otter - a playful animal\nox - strong, slow", "otter\ta playful animal|ox\tstrong, slow"],
  ["mitosis,division; makes two\nox,strong; slow", "mitosis\tdivision; makes two|ox\tstrong; slow"],
  ["Word,Clue,,Word,Clue\notter,swims,,fig,sweet\n,,,pear,", "otter\tswims|fig\tsweet|pear"],
  ["#,Clue,Answer,#,Clue,Answer\n1,swims,otter,2,sweet,fig", "otter\tswims|fig\tsweet"],
  ["Word\tWord\nMonsters, Inc.\tUp\n\tJaws", "monsters, inc.|up|jaws"],
  ["Word,Clue\notter,swims\nHot dog,\nowl,hoots", "otter\tswims|hot dog|owl\thoots"],
  ["dog=perro\ncat=gato", "dog\tperro|cat\tgato"],
  ["1,otter\n2,ox\n", "otter|ox"],
  ["My list\nAnimal,Definition\notter,furry\nox,strong", "otter\tfurry|ox\tstrong"],
  ["otter,furry\nanswer,a reply", "otter\tfurry|answer\ta reply"],
])("%j is previewed, with the likeliest reading chosen", (text, likeliest) => {
  expect(guessed(text)).toEqual(likeliest.split("|"));
});

test.each([
  "Word,Term\notter,autumn",
  "Word,Clue,Hint\notter,swims,wet",
  "Word,Notes\notter,swims",
  "Animals,\n,otter\n,ox",
])("%j leaves a doubt", (text) => {
  expect(isPreviewed(text)).toBe(true);
});

test("only one entry on each line, with no numbers, is saved without a preview", () => {
  for (const text of ["otter\nR2D2\n- ice cream", '["otter", "Monsters, Inc."]'])
    expect(isPreviewed(text)).toBe(false);
  for (const text of [
    "Word\notter",
    "Fruit\nWords\nfig",
    "Word,Clue\nox,strong",
    "1. otter",
    '"ox\nfig"',
    "ox\n7 dwarfs",
  ])
    expect(isPreviewed(text)).toBe(true);
  for (const name of ["a.csv", "A.TSV"]) expect(isPreviewed("Spelling\notter", name)).toBe(true);
});

test.each([
  ["Fruit\n\nWords:\napple\nfig\nTotal", { skip: 2, skipLast: 1 }, "apple|fig"],
  ["1 apple\n2- banana\n24 cherry", { dropsNumbers: true }, "apple|banana|cherry"],
  ["3. Oktober\n1. Mai", { dropsNumbers: false }, "3. oktober|1. mai"],
  ["otter - swims\nfox\nwolf\nbear\nowl", { word: 0, clue: 1 }, "otter\tswims|fox|wolf|bear|owl"],
  [
    "otter,swims\nox\ncat\nice cream\nfox",
    { word: 0, clue: 1 },
    "otter\tswims|ox|cat|ice cream|fox",
  ],
  [
    "Monsters, Inc.;a film\nUp, Up;a song",
    { separator: ";" },
    "monsters, inc.\ta film|up, up\ta song",
  ],
  [
    "otter,swims,fig,sweet\nox,strong",
    { word: 0, clue: 1, step: 2 },
    "otter\tswims|fig\tsweet|ox\tstrong",
  ],
])("%j with the choices %j", (text, changes, expected) => {
  expect(entries(text, "en", changes)).toEqual(expected.split("|"));
});

test("every cell is dealt, or is named as left out", () => {
  const cell = fc.constantFrom("", "x", "x");
  const grid = fc.array(fc.array(cell, { minLength: 1, maxLength: 5 }), { maxLength: 5 });
  const few = fc.integer({ min: 0, max: 3 });
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const layout = fc.record({
    word: fc.oneof(few, fc.constantFrom("lines", "cells")),
    clue: maybe(few),
    step: maybe(fc.integer({ min: 1, max: 3 })),
    skip: few,
    skipLast: few,
    needsClue: fc.boolean(),
  });
  const property = fc.property(grid, layout, (rows, changes) => {
    const named = rows.map((row, y) => row.map((x, at) => x && `x${"abcde"[y]}${"abcde"[at]}`));
    const all = JSON.stringify(read(named.join("\n"), "en", changes));
    expect(named.flat().filter((name) => !all.includes(name))).toEqual([]);
  });
  fc.assert(property, { numRuns: 300 });
});

test.each([
  ['"Say ""cheese"""\notter', 'say "cheese"|otter'],
  ['"Say ""cheese"""\n"Monsters, Inc."', 'say "cheese"|monsters, inc.'],
  ['Word,Clue\notter,"He said, ""hi"""', 'otter\tHe said, "hi"'],
  ['Word\tClue\notter\tHe said, "hi"', 'otter\tHe said, "hi"'],
  ['"ice\ncream"\notter', "ice cream|otter"],
  ['"Yes" or "no"\notter', '"yes" or "no"|otter'],
])("the quotes of %j are read as they were typed", (text, expected) => {
  expect(entries(text)).toEqual(expected.split("|"));
});

test("a repeated header is skipped and reported", () => {
  const list = read("Word,Clue\notter,swims\nWORD,CLUE\nword,a unit of language");
  expect(list.words).toBe("otter\tswims\nword\ta unit of language\n");
  expect(skips(list)).toEqual(["3 WORD, CLUE: header"]);
  expect(entries("Word,Clue\nox,strong\nTerm,Definition")).toEqual(["ox\tstrong"]);
  expect(entries("Word\notter\nWord\nox")).toEqual(["otter", "ox"]);
});

test("bare numbers belong to their entries, even if they rise, unless they count 1, 2, 3", () => {
  const titles = ["1 day", "2 guns", "3 idiots", "12 angry men", "300: rise of an empire"];
  for (const list of [titles, ["3 little pigs", "7 dwarfs", "12 days"]])
    expect(guessed(list.join("\n"))).toEqual(list);
  expect(guessed("1 otter\n2 ox")).toEqual(["otter", "ox"]);
  expect(guessed(titles.map((title, at) => `${at + 1}. ${title}`).join("\n"))).toEqual(titles);
});

test("a quoted comma on a single line is no delimiter", () => {
  expect(entries('Up,"Monsters, Inc.",Jaws')).toEqual(["up", "monsters, inc.", "jaws"]);
});

test("a stray quotation mark swallows no row", () => {
  expect(entries('word\tclue\nfox\t"red one\nowl\thoots\ncat\tsays "meow"')).toEqual([
    'fox\t"red one',
    "owl\thoots",
    'cat\tsays "meow"',
  ]);
});

test("comments, headings and links are not dealt", () => {
  expect(
    entries("```text\n#html:false\nFruits:\napple\nhttps://example.com/fruit\npear\nfig"),
  ).toEqual(["apple", "pear", "fig"]);
});

test("words keep their spelling", () => {
  expect(entries("New  Zealand\nspider-man\ndon’t\nCAFE\u0301\ncafe")).toEqual([
    "new zealand",
    "spider-man",
    "don't",
    "café",
    "cafe",
  ]);
  expect(entries("hår\nhär\nhar", "sv")).toEqual(["hår", "här", "har"]);
  expect(entries("IŞIK\nİyi", "tr")).toEqual(["ışık", "iyi"]);
  expect(entries("ΟΔΟΣ", "el")).toEqual(["οδος"]);
});

test("what is skipped is all there, with its reason and line", () => {
  const long = "x".repeat(61);
  expect(
    skips(read(`# fish\nщука\nЩу\u0301ка\nокунь\ncod\nщукa\n1917\nя\n${long}\nа_б\n魚\nёрш`, "ru")),
  ).toEqual([
    "1 # fish: comment",
    "3 Щу\u0301ка: duplicate",
    "5 cod: script",
    "6 щукa: script",
    "11 魚: script",
    "7 1917: short",
    "8 я: short",
    `9 ${long}: long`,
    "10 а_б: character",
  ]);
});

test("of more than 42 letters, the rarest are left out with their words", () => {
  const rare = [..."ɐɑɒɓɔɕɖɗɘəɚɛɜɝɞɟɠ"];
  const words = [
    "abcdefghijklmnopqrstuvwxyz".repeat(2),
    ...rare.map((letter, at) => letter.repeat(at ? 2 : 1).padEnd(3, "a")),
  ];
  expect(skips(read(words.join("\n")))).toEqual(["2 ɐaa: rare"]);
});

test.each([
  [Buffer.from("café", "latin1"), "not UTF-8"],
  [Buffer.from("\ufeffzebra", "utf16le"), "not UTF-8"],
  ['{"words": ["apple"]}', "other JSON"],
  [Buffer.from("zebra", "utf16le"), "not UTF-8"],
  ["123\n\n", "no words"],
  ["", "no words"],
  ["Word,Definition\n", "no words"],
  ["No.,Word,Definition\n", "no words"],
  ["猫\n犬\n魚\ntv\ndvd", "scrap"],
])("the file %j is refused as %s", (text, kind) => {
  expect(() => checkNotScrap(read(text))).toThrow(kind);
});

test.each([
  ["en", "café", "", "éñß"],
  ["es", "ola", "ñ", "á"],
  ["sv", "hus", "åäö", "é"],
  ["pl", "dom", "ąćęłńóśźż", "é"],
  ["fr", "garçon", "", "ç"],
  ["de", "straße", "ß", "ä"],
])(
  "in %s, a list with only %s has A to Z and %j, and none of %s",
  (language, word, own, notOwn) => {
    const { letters } = alphabetOf(word, language);
    expect(letters.slice(26)).toBe(own);
    expect([...notOwn].filter((letter) => letters.includes(letter))).toEqual([]);
  },
);

test("a short list's alphabet gives none of its words away", () => {
  expect(alphabetOf("щука", "ru")).toEqual(alphabetOf("дом", "ru"));
  expect(alphabetOf("щука", "ru").letters).toHaveLength(32);
  expect(alphabetOf("кіт", "uk").letters).toBe(alphabetOf("пес", "uk").letters);
  expect([...alphabetOf("кућа", "sr").letters].sort().join("")).toBe(
    "абвгдежзиклмнопрстуфхцчшђјљњћџ",
  );
});

test.each([
  ["1. otter\n2. ox", "otter\nox\n", /^$/],
  ["1 otter\n2 ox", "otter\nox\n", /^$/],
  ["3 pigs\n7 dwarfs", "3 pigs\n7 dwarfs\n", /A number is part of its entry/],
  ["Word,Clue\nox,strong", "ox\tstrong\n", /Line 1 is a header/],
  ["ox,cat\nowl,elk", "ox\ncat\nowl\nelk\n", /Every cell/],
])(
  "the operator's dictionary %j has no preview, so the log says how it was read",
  (text, words, log) => {
    const dictionary = readDictionary(join(folderWith({ "words.txt": text }), "words.txt"));
    expect(dictionary.words).toBe(words);
    expect(dictionary.remarks.join("\n")).toMatch(log);
  },
);
