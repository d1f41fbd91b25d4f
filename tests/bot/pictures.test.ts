import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { convertIndexedToRgb, decode } from "fast-png";
import { expect, test } from "vitest";
import { Canvas, WIDTH } from "../../src/bot/pictures/canvas.js";
import { glyphOf } from "../../src/bot/pictures/font.js";
import { PALETTE } from "../../src/bot/pictures/palette.js";
import { pngOf } from "../../src/bot/pictures/picture.js";
import { inEnglish, translatorFor } from "../../src/core/wording/translate.js";
import { hangmanPicture } from "../../src/features/hangman/discord/picture.js";
import { tilingOf } from "../../src/features/hangman/discord/word-tiles.js";
import { mastermindPicture } from "../../src/features/mastermind/discord/picture.js";
import { capitalOf } from "../../src/features/wordlists/entry.js";
import { CODES } from "../support/scoring.js";

const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";
const RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
const KAZAKH = `${RUSSIAN}әғқңөұүһі`;
const SUPER = { colors: "RGBYWPOC", pegs: 5, guesses: 12 };
const PANEL = 0x11;

/** All at once, with no bands and nothing remembered. */
function drawn(picture) {
  const canvas = new Canvas(picture[0].bottom);
  for (const part of picture) part.draw(canvas);
  return canvas;
}

const hangman = (...args) => drawn(hangmanParts(...args));
const hangmanParts = (word, { mood = "playing", alphabet = A_TO_Z, ...more } = {}) =>
  hangmanPicture(
    { word, letters: "", misses: "", livesLost: 0, secret: null, ...more },
    mood,
    inEnglish,
    { letters: [...alphabet], language: "en" },
  );
const fingerprint = ({ pixels }) => Buffer.from(pixels).toString("base64");

/** One row of pixels through each line of tiles, with 1 for whatever is not the panel. */
function tileRows({ pixels, height }) {
  const rows = Array.from({ length: height - 168 }, (_, y) =>
    pixels
      .subarray((166 + y) * WIDTH + 2, (167 + y) * WIDTH - 2)
      .map((pixel) => Number(pixel !== PANEL))
      .join(""),
  );
  return rows.filter((row, y) => row.includes("1") && !rows[y - 1].includes("1"));
}

test("a word of any length is whole and centered", () => {
  for (let length = 2; length <= 60; length++) {
    const rows = tileRows(hangman("_".repeat(length)));
    expect(rows).toHaveLength(Math.ceil(length / 21));
    expect(rows.join("").match(/1+/g)).toHaveLength(length);
    for (const row of rows) expect(row).toBe([...row].reverse().join(""));
  }
});

test("a phrase wraps between its words, and each line is centered", () => {
  const words = fc.array(fc.integer({ min: 1, max: 21 }), { minLength: 2, maxLength: 12 });
  const phrases = words
    .map((lengths) => lengths.map((length) => "_".repeat(length)).join("/"))
    .filter(({ length }) => length <= 60);
  const property = fc.property(phrases, (phrase) => {
    const lines = tilingOf(phrase).lines.map((places) =>
      places.map((place) => phrase[place]).join(""),
    );
    expect(lines.join("/")).toBe(phrase);
    const rows = tileRows(hangman(phrase));
    expect(rows.map((row) => row.match(/1+/g).length)).toEqual(
      lines.map((line) => line.replaceAll("/", "").length),
    );
    for (const row of rows) expect(row.indexOf("1")).toBe(row.length - 1 - row.lastIndexOf("1"));
  });
  fc.assert(property, { numRuns: 100 });
});

test.each([
  `${A_TO_Z}áàâãäåæçéèêëíìîïñóòôõöøœßúùûüýÿþðąćčďęěğłńňőřśšșťțůűźżžāēģīķļņūėįųə0123456789'-.,:!&¿`,
  `${KAZAKH}єїґўђјљњћџѓќѕ`,
  "αβγδεζηθικλμνξοπρστυφχψω",
])("the font has its own shape for each of %s", (characters) => {
  const shapes = [...`${characters}?`].map((each) =>
    JSON.stringify(glyphOf(capitalOf(each, "en"))),
  );
  expect([...characters].filter((_, at) => shapes.lastIndexOf(shapes[at]) !== at)).toEqual([]);
});

test("every life, letter and ending looks different", () => {
  const figure = (livesLost) =>
    fingerprint({
      pixels: hangman("__", { livesLost }).pixels.filter((_, at) => at % WIDTH < 140),
    });
  const pictures = [
    ...Array.from({ length: 8 }, (_, lives) => figure(lives)),
    ...[...KAZAKH].flatMap((letter) =>
      [letter, ""].map((misses) =>
        fingerprint(hangman("__", { alphabet: KAZAKH, letters: letter, misses })),
      ),
    ),
    ...["won", "lost"].map((mood) => fingerprint(hangman("ox", { mood }))),
  ];
  expect(new Set(pictures).size).toBe(pictures.length);
});

test("Mastermind's colors can be told apart by their letters alone", () => {
  const inkOnly = (code) => {
    const { pixels } = drawn(
      mastermindPicture(
        { size: SUPER, rows: [{ code, correct: 0, misplaced: 0 }] },
        "playing",
        inEnglish,
        "",
      ),
    );
    return fingerprint({ pixels: pixels.map((pixel) => Number(pixel === 0)) });
  };
  expect(new Set([...SUPER.colors].map((color) => inkOnly(color.repeat(5)))).size).toBe(8);
});

test("the fullest boards are under 30 KB, and another decoder reads the pixels that were drawn", () => {
  const rows = Array.from({ length: 12 }, (_, index) => ({
    code: CODES[index * 111] + "OC"[index % 2],
    correct: index % 3,
    misplaced: 3,
  }));
  const colors = Object.values(PALETTE);
  const guessed = { alphabet: KAZAKH, letters: KAZAKH, misses: "бдзмфәң", livesLost: 6 };
  for (const picture of [
    mastermindPicture({ size: SUPER, rows, secret: "BRRGC" }, "lost", inEnglish, ""),
    hangmanParts((KAZAKH + KAZAKH).slice(0, 55).match(/.{11}/g).join("/"), guessed),
    hangmanParts("abcdefghijklmnopqrst", { mood: "won" }),
  ]) {
    const [png, canvas] = [pngOf(picture), drawn(picture)];
    expect(png.length).toBeLessThan(30_000);
    const image = decode(png, { checkCrc: true });
    const rgb = Buffer.from(convertIndexedToRgb(image));
    expect([image.width, image.height]).toEqual([800, 2 * canvas.height]);
    const wrong = canvas.pixels.findIndex((pixel, at) => {
      const corner = (2 * Math.floor(at / WIDTH) + 1) * 800 + 2 * (at % WIDTH) + 1;
      return rgb.readUIntBE(3 * corner, 3) !== colors[pixel & 15];
    });
    expect(wrong).toBe(-1);
  }
});

/** The rows that zlib, which checks the checksum, finds in the PNG: every second is "as above". */
function pixelsIn(png) {
  const data = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      data.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const scanlines = inflateSync(Buffer.concat(data));
  const stride = 2 * (1 + WIDTH);
  return Buffer.concat(
    Array.from({ length: scanlines.length / stride }, (_, y) =>
      scanlines.subarray(y * stride + 1, y * stride + 1 + WIDTH),
    ),
  );
}

test("a board that is put together from remembered bands is the board drawn whole", () => {
  const textOf = (units, minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...units), minLength, maxLength });
  const mood = fc.constantFrom("playing", "playing", "won", "lost");
  const language = fc
    .constantFrom("en", "de", "es", "fr", "pt", "ru")
    .map((code) => translatorFor(code));
  const hangmen = fc
    .record({
      word: fc.array(textOf("__aç,й", 1, 14), { minLength: 1, maxLength: 4 }),
      secret: fc.constantFrom(null, "q".repeat(60), "ç".repeat(60)),
      letters: textOf("abzдң", 0, 3),
      livesLost: fc.integer({ min: 0, max: 7 }),
      alphabet: fc.constantFrom(A_TO_Z, RUSSIAN, KAZAKH),
      t: language,
      mood,
    })
    .map(({ word, alphabet, t, mood, ...state }) =>
      hangmanPicture({ ...state, word: word.join("/"), misses: state.letters.slice(1) }, mood, t, {
        letters: [...alphabet],
        language: "en",
      }),
    );
  const row = fc.record({ code: textOf("RG", 4, 4), correct: fc.nat(2), misplaced: fc.nat(2) });
  const masterminds = fc
    .tuple(
      fc.record({
        size: fc.constantFrom(SUPER, { colors: "RGBYWP", pegs: 4, guesses: 10 }),
        rows: fc.array(row, { maxLength: 10 }),
        secret: fc.constantFrom(null, "RRGG"),
      }),
      mood,
      language,
      textOf("RG", 0, 2),
    )
    .map((args) => mastermindPicture(...args));
  const property = fc.property(fc.oneof(hangmen, masterminds), (picture) =>
    pixelsIn(pngOf(picture)).equals(drawn(picture).pixels),
  );
  fc.assert(property, { numRuns: 500 });
});
