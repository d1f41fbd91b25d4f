import { expect, test } from "vitest";
import { HEADINGS } from "../../src/bot/wording/headings.js";
import { alphabetOf } from "../../src/games/words/alphabet.js";
import { findLayout } from "../../src/games/words/layout.js";
import { decode, readSheet } from "../../src/games/words/sheet.js";
import { checkNotScrap, readWordList } from "../../src/games/words/word-list.js";

const sheetOf = (text) => readSheet(decode(Buffer.from(text)));
function read(text, language = "en") {
  const sheet = sheetOf(text);
  const { layout, isSure } = findLayout(sheet, HEADINGS);
  expect(isSure).toBe(true);
  return readWordList(sheet, layout, language);
}
const entries = (text, language?) => read(text, language).words.trimEnd().split("\n");
const skips = (list) =>
  list.skipped.flatMap(({ reason, examples }) =>
    examples.map(({ line, text }) => `${line} ${text}: ${reason}`),
  );

test.each([
  "\ufeffAPPLE\r\n\r\n  Banana \r\ncherry",
  "apple, banana, cherry",
  "apple,banana,cherry,,\n",
  '"apple";"banana"\tcherry\r',
  "apple, banana\ncherry\n",
  "1. apple\n2) banana\n3.cherry",
  "1 apple\n2 banana\n3 cherry",
  "(1) apple\nb) banana\n3 - cherry",
  "-apple\n● banana\n\uf0b7 cherry",
  "- apple\n• banana\n* cherry",
  "“apple”\n«banana»\n'cherry'",
  '["apple","banana","cherry"]',
  '[\n  "\\u0061pple",\n  "banana",\n  "cherry"\n]',
  "['apple', 'banana', 'cherry']",
  "apple,\nbanana,\ncherry,\n",
  ",apple,,\n,,,\n,banana,,\n,cherry,,\n",
  "Word\napple\nbanana\ncherry",
  "Fruit\n\nWords:\napple\nbanana\ncherry",
  "No.,Answer,Points\n1,apple,5\n2,banana,5\n3,cherry,10",
])("%j reads as the clean list", (text) => {
  expect(read(text)).toMatchObject({ words: "apple\nbanana\ncherry\n", count: 3, skipped: [] });
});

test.each([
  'Word,Definition\notter,"a small, furry, playful animal"\nox,\n',
  'Word, Definition\r\notter, "a small, furry, playful animal"\r\nox\r\n',
  "word,clue\notter,a small, furry, playful animal\nox\n",
  "sep=;\nTERM;MEANING\nOtter;a small, furry, playful animal\nOx;\n",
  "Hint\tAnswer\na small, furry, playful animal\totter\n\tox\n",
  'Week 3: animals,,\nMs Lee,Room 4,\n,,\n#,Word,Clue\n1,otter,"a small, furry,\nplayful animal"\n2,ox,\n',
  "Animals, week 3\nPalabra;Definición\notter;a small, furry, playful animal\nox;\n",
  'Words\nWord,Hint\notter,"a small, furry, playful animal"\nox,\n',
])("the header of %j is obeyed", (text) => {
  expect(read(text)).toMatchObject({
    words: "otter\ta small, furry, playful animal\nox\n",
    skipped: [],
    header: { text: expect.stringMatching(/word|term|answer|palabra/i) },
  });
});

test("a word that could be a header is a word, when it stands among words", () => {
  expect(entries("ant\nanswer\napple")).toEqual(["ant", "answer", "apple"]);
  expect(entries("Ice Cream\nword\napple")).toEqual(["ice cream", "word", "apple"]);
  expect(entries("Ice Cream\nHot Dog\nWord\nPear")).toHaveLength(4);
  expect(entries("word, term, answer")).toEqual(["word", "term", "answer"]);
});

test("among titles a comma is punctuation", () => {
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
  expect(entries(titles.join("\n"))).toEqual(titles.map((title) => title.toLowerCase()));
});

test.each([
  ["otter,furry\nox,strong\n", { word: 0, skip: 0 }],
  ["book, word, page\npen, ink, paper", { word: 0, skip: 0 }],
  ["cat,dog,fish\nanswer,question,hint\nred,green,blue", { word: 0, skip: 0 }],
  ["Term,Week,Word,Definition\nAutumn,1,otter,swims", { word: 0, clue: 3, skip: 1 }],
  ["Week 3,Room 4\nWord,Example\notter,an otter swims", { word: 0, skip: 2 }],
  ["My spelling list\ncat, dog, fish, bird, cow", { word: "cells", skip: 0 }],
  ["Jaws\nAlien\nRocky\nUp\nFrozen\nMonsters, Inc.", { word: "lines", skip: 0 }],
  ["Name,Notes\nNew Zealand,\nSri Lanka,\nEl Salvador,\nChad,", { word: 0, skip: 0 }],
  ["otter - a playful animal\nox - strong, slow", { word: 0, skip: 0 }],
  ["dog=perro\ncat=gato", { word: 0, skip: 0 }],
  ['otter,"a small, furry, playful animal"', { word: "cells", skip: 0 }],
  ["1,otter\n2,ox\n", { word: 1, skip: 0 }],
  ["My list\nAnimal,Definition\notter,furry\nox,strong", { word: 0, clue: 1, skip: 2 }],
  ["otter,furry\nanswer,a reply\nox,strong", { word: 0, skip: 0 }],
])("%j can be read in several ways", (text, likeliest) => {
  expect(findLayout(sheetOf(text), HEADINGS)).toEqual({ layout: likeliest, isSure: false });
});

test("a stray quotation mark swallows no row", () => {
  expect(entries('word\tclue\nfox\t"red one\nowl\thoots\ncat\tsays "meow"')).toEqual([
    'fox\t"red one',
    "owl\thoots",
    'cat\tsays "meow"',
  ]);
});

test("comments, headings and links are not dealt", () => {
  expect(entries("#html:false\nFruits:\napple\nhttps://example.com/fruit\npear\nfig")).toEqual([
    "apple",
    "pear",
    "fig",
  ]);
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
