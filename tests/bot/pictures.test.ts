import { convertIndexedToRgb, decode } from "fast-png";
import { expect, test } from "vitest";
import { WIDTH } from "../../src/bot/pictures/canvas.js";
import { drawHangman, WORD_CENTER } from "../../src/bot/pictures/hangman.js";
import { drawMastermind } from "../../src/bot/pictures/mastermind.js";
import { PALETTE } from "../../src/bot/pictures/palette.js";
import { encodePng } from "../../src/bot/pictures/png.js";
import { CODES } from "../support/scoring.js";

const state = (word, livesLost = 0) => ({ word, letters: "aeiouxyz", livesLost, secret: null });
const fingerprint = ({ pixels }) => Buffer.from(pixels).toString("base64");

test.each(Array.from({ length: 19 }, (_, index) => index + 2))(
  "a word of %i letters is centered",
  (length) => {
    const { pixels } = drawHangman(state("_".repeat(length)), "playing");
    const row = [...pixels.subarray(WORD_CENTER * WIDTH + 2, (WORD_CENTER + 1) * WIDTH - 2)].map(
      (pixel) => Number(pixel !== pixels[WORD_CENTER * WIDTH + 2]),
    );
    expect(row.join("").match(/1+/g)).toHaveLength(length);
    expect(row).toEqual(row.toReversed());
  },
);

test("every life, letter and ending looks different", () => {
  const figure = (lives) =>
    fingerprint({
      pixels: drawHangman(state("__", lives), "playing").pixels.filter((_, at) => at % WIDTH < 140),
    });
  const pictures = [
    ...Array.from({ length: 8 }, (_, lives) => figure(lives)),
    ...[..."abcdefghijklmnopqrstuvwxyz"].map((letter) =>
      fingerprint(drawHangman({ ...state(`${letter}_`), letters: "" }, "playing")),
    ),
    ...["won", "lost"].map((mood) => fingerprint(drawHangman(state("ox"), mood))),
  ];
  expect(new Set(pictures).size).toBe(pictures.length);
});

test("Mastermind's colors can be told apart by their letters alone", () => {
  const inkOnly = (code) => {
    const { pixels } = drawMastermind(
      { rows: [{ code, correct: 0, misplaced: 0 }] },
      "playing",
      "",
    );
    return fingerprint({ pixels: pixels.map((pixel) => Number(pixel === 0)) });
  };
  expect(new Set([..."RGBYWP"].map((color) => inkOnly(color.repeat(4)))).size).toBe(6);
});

test("the fullest boards are under 30 KB, and another decoder reads the pixels that were drawn", () => {
  const rows = Array.from({ length: 10 }, (_, index) => ({
    code: CODES[index * 123],
    correct: index % 3,
    misplaced: 2,
  }));
  const colors = Object.values(PALETTE);
  for (const canvas of [
    drawMastermind({ rows, secret: "BRRG" }, "lost", ""),
    drawHangman(state("abcdefghijklmnopqrst", 6), "won"),
  ]) {
    const png = encodePng(canvas);
    expect(png.length).toBeLessThan(30_000);
    const image = decode(png, { checkCrc: true });
    const rgb = Buffer.from(convertIndexedToRgb(image));
    expect([image.width, image.height]).toEqual([800, 480]);
    const wrong = canvas.pixels.findIndex((pixel, at) => {
      const corner = (2 * Math.floor(at / WIDTH) + 1) * 800 + 2 * (at % WIDTH) + 1;
      return rgb.readUIntBE(3 * corner, 3) !== colors[pixel & 15];
    });
    expect(wrong).toBe(-1);
  }
});
