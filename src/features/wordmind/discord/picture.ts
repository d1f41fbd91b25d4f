/** The guesses on the left, and a keyboard of what is known on the right. */

import { chunk } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import { type Canvas, textWidth, WIDTH } from "../../../bot/pictures/canvas.js";
import { FRAMES, type Mood } from "../../../bot/pictures/palette.js";
import { caption, type Part, type Picture, part } from "../../../bot/pictures/picture.js";
import type { Translate } from "../../../core/wording/translate.js";
import { knownLetters, type Mark, type WordmindState } from "../game.js";

const [TOP, PITCH, LEGEND_HEIGHT] = [8, 36, 26];
const GRID = { center: 102, width: 190 };
const KEYS = { center: 298, pitch: 26, across: 7 };
const HEADINGS: Record<Mood, string> = {
  playing: "game-wordmind",
  won: "picture-won",
  lost: "picture-lost",
};

/** A letter, and its mark if it has one. */
type Cell = readonly [letter: string, mark?: Mark];

/** A square, a disc and no shape at all, so that the marks differ in more than color. */
function drawCell(canvas: Canvas, [letter, mark]: Cell, x: number, y: number, half: number): void {
  const scale = half > 13 ? 3 : 2;
  if (mark === "Y") canvas.disc(x, y, half + 1, "yellow");
  else if (mark !== "-")
    canvas.tile(x - half, y - half, 2 * half, 2 * half, mark ? "green" : "panel");
  canvas.text(letter, x, y, mark === "-" ? "mist" : mark ? "night" : "white", scale);
}

function drawGuess(canvas: Canvas, cells: readonly Cell[], y: number): void {
  const pitch = Math.min(PITCH, 2 * Math.floor(GRID.width / cells.length / 2));
  for (const [at, cell] of cells.entries())
    drawCell(
      canvas,
      cell,
      GRID.center + (pitch * (2 * at + 1 - cells.length)) / 2,
      y,
      pitch / 2 - 2,
    );
}

/** A letter that the secret lacks is gone from the keyboard. */
function drawKeys(canvas: Canvas, cells: readonly Cell[], y: number): void {
  for (const [at, cell] of cells.entries()) {
    const x = KEYS.center + (KEYS.pitch * (2 * at + 1 - KEYS.across)) / 2;
    if (cell[1] === "-") canvas.disc(x, y, 2, "dim");
    else drawCell(canvas, cell, x, y, KEYS.pitch / 2 - 2);
  }
}

function drawBorder(canvas: Canvas, height: number, mood: Mood): void {
  canvas.frame(height, FRAMES[mood]);
  canvas.rectangle(WIDTH / 2, TOP, 1, height - TOP - LEGEND_HEIGHT, "dim");
}

function drawTitle(canvas: Canvas, text: string, mood: Mood): void {
  canvas.text(
    text,
    KEYS.center,
    TOP + PITCH / 2,
    mood === "playing" ? "yellow" : FRAMES[mood],
    2,
    3,
  );
}

function drawMeaning(canvas: Canvas, text: string, mark: Mark, center: number, y: number): void {
  drawCell(canvas, ["", mark], center - textWidth(text, 2) / 2 - 3, y, 6);
  canvas.text(text, center + 8, y, "mist", 2);
}

/** @param words the guesses as they may be shown, and the alphabet, in capitals */
export function wordmindPicture(
  state: WordmindState,
  mood: Mood,
  t: Translate,
  { words, alphabet }: { words: readonly string[]; alphabet: string },
): Picture {
  const { length, guesses, rows, secret } = state;
  const height = TOP + PITCH * guesses + LEGEND_HEIGHT;
  const known = knownLetters(state);
  const keys = [...alphabet].map((letter): Cell => [letter, known.get(letter.toLowerCase())]);
  const inRow = (index: number, draw: typeof drawKeys, cells: readonly Cell[]): Part => {
    const top = TOP + PITCH * index;
    return part([top, top + PITCH], draw, cells, top + PITCH / 2);
  };
  const cellsOf = (index: number): Cell[] =>
    range(length).map((at) => [
      words[index]?.[at] ?? "",
      rows[index]?.marks[at] as Mark | undefined,
    ]);
  const foot = [height - LEGEND_HEIGHT, height] as const;
  return [
    part([0, height], drawBorder, height, mood),
    part([TOP, TOP + PITCH], drawTitle, secret?.toUpperCase() ?? caption(t, HEADINGS[mood]), mood),
    ...range(guesses).map((index) => inRow(index, drawGuess, cellsOf(index))),
    ...chunk(keys, KEYS.across).map((cells, index) => inRow(index + 1, drawKeys, cells)),
    part(foot, drawMeaning, caption(t, "picture-correct"), "G", 101, height - 14),
    part(foot, drawMeaning, caption(t, "picture-misplaced"), "Y", 299, height - 14),
  ];
}
