/** The guesses beside their legend, and under them a keyboard of what is known. */

import { chunk } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import { type Canvas, textWidth, WIDTH } from "../../../bot/pictures/canvas.js";
import { FRAMES, type Mood } from "../../../bot/pictures/palette.js";
import { caption, type Part, type Picture, part } from "../../../bot/pictures/picture.js";
import type { Translate } from "../../../core/wording/translate.js";
import { knownLetters, type Mark, type WordmindState } from "../game.js";

const [TOP, PITCH] = [8, 36];
const GRID = { center: 102, width: 190 };
const SIDE = 298;
/** Each row is a band of the picture that most guesses change, so there are only two. */
const KEYS = { rows: 2, height: 28, width: 384 };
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

/** Calls `draw` on each cell, with its middle and half of its side. */
function spread(
  cells: readonly Cell[],
  { center, pitch }: { center: number; pitch: number },
  draw: (cell: Cell, x: number, half: number) => void,
): void {
  const half = Math.floor(pitch / 2);
  for (const [at, cell] of cells.entries())
    draw(cell, center + half * (2 * at + 1 - cells.length), half - 2);
}

function drawGuess(canvas: Canvas, cells: readonly Cell[], y: number): void {
  const pitch = Math.min(PITCH, GRID.width / cells.length);
  spread(cells, { center: GRID.center, pitch }, (cell, x, half) =>
    drawCell(canvas, cell, x, y, half),
  );
}

/** A letter that the secret lacks is gone from the keyboard. */
function drawKeys(canvas: Canvas, cells: readonly Cell[], y: number, pitch: number): void {
  spread(cells, { center: WIDTH / 2, pitch }, (cell, x, half) =>
    cell[1] === "-" ? canvas.disc(x, y, 2, "dim") : drawCell(canvas, cell, x, y, half),
  );
}

function drawBorder(canvas: Canvas, height: number, rule: number, mood: Mood): void {
  canvas.frame(height, FRAMES[mood]);
  canvas.rectangle(TOP, rule, WIDTH - 2 * TOP, 1, "dim");
}

function drawTitle(canvas: Canvas, text: string, mood: Mood, y: number): void {
  canvas.text(text, SIDE, y, mood === "playing" ? "yellow" : FRAMES[mood], 2, 3);
}

function drawMeaning(canvas: Canvas, text: string, mark: Mark, y: number): void {
  drawCell(canvas, ["", mark], SIDE - 91, y, 6);
  canvas.text(text, SIDE - 80 + (textWidth(text, 2) >> 1), y, "mist", 2);
}

/** @param words the guesses as they may be shown, and the alphabet, in capitals */
export function wordmindPicture(
  state: WordmindState,
  mood: Mood,
  t: Translate,
  { words, alphabet }: { words: readonly string[]; alphabet: string },
): Picture {
  const { length, guesses, rows, secret } = state;
  const rule = TOP + PITCH * guesses + 2;
  const height = rule + KEYS.rows * KEYS.height + TOP + 2;
  const known = knownLetters(state);
  const keys = [...alphabet].map((letter): Cell => [letter, known.get(letter.toLowerCase())]);
  const across = Math.ceil(keys.length / KEYS.rows);
  const beside = <Args extends unknown[]>(
    index: number,
    draw: (canvas: Canvas, ...args: [...Args, number]) => void,
    ...args: Args
  ): Part => {
    const top = TOP + PITCH * index;
    return part([top, top + PITCH], draw, ...args, top + PITCH / 2);
  };
  const cellsOf = (index: number): Cell[] =>
    range(length).map((at) => [
      words[index]?.[at] ?? "",
      rows[index]?.marks[at] as Mark | undefined,
    ]);
  return [
    part([0, height], drawBorder, height, rule, mood),
    ...range(guesses).map((index) => beside(index, drawGuess, cellsOf(index))),
    beside(1, drawTitle, secret?.toUpperCase() ?? caption(t, HEADINGS[mood]), mood),
    beside(3, drawMeaning, caption(t, "picture-correct"), "G" as Mark),
    beside(4, drawMeaning, caption(t, "picture-misplaced"), "Y" as Mark),
    ...chunk(keys, across).map((cells, index) => {
      const top = rule + 4 + KEYS.height * index;
      const pitch = Math.min(KEYS.height, KEYS.width / across);
      return part([top, top + KEYS.height], drawKeys, cells, top + KEYS.height / 2, pitch);
    }),
  ];
}
