/** Hangman's word or phrase, as a tile for each letter. */

import { chunk } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import { type Canvas, WIDTH } from "../../../bot/pictures/canvas.js";
import { GLYPH } from "../../../bot/pictures/font.js";
import type { Ink, Mood } from "../../../bot/pictures/palette.js";
import { type Part, part } from "../../../bot/pictures/picture.js";
import { capitalOf, lettersOf } from "../../wordlists/entry.js";
import { type HangmanState, HIDDEN, SPACE } from "../game.js";

/** The first of these that the phrase fits in is used, so that its tiles are as large as can be. */
const SHAPES = [
  { perLine: 12, lines: 2 },
  { perLine: 16, lines: 3 },
];
const PER_LINE_MAX = 21;
const PITCH_MAX = 44;
const MARGIN = 8;

interface Tiling {
  /** Each line's places in the word. */
  readonly lines: readonly (readonly number[])[];
  readonly pitch: number;
  readonly scale: number;
  readonly tall: number;
  readonly tileHeight: number;
  readonly lineHeight: number;
}

/** Breaks between words, and within one only if it is longer than a line. */
function wrap(words: readonly number[][], perLine: number): number[][] {
  const lines: number[][] = [];
  for (const word of words) {
    const [line, [start = 0]] = [lines.at(-1), word];
    if (line && line.length + 1 + word.length <= perLine) line.push(start - 1, ...word);
    else lines.push(...chunk(word, Math.ceil(word.length / Math.ceil(word.length / perLine))));
  }
  return lines;
}

export function tilingOf(phrase: string): Tiling {
  const words = [...phrase.matchAll(new RegExp(`[^${SPACE}]+`, "g"))].map(({ index, 0: word }) =>
    range(index, index + word.length),
  );
  const shape = SHAPES.find(
    ({ perLine, lines }) =>
      words.every(({ length }) => length <= perLine) && wrap(words, perLine).length <= lines,
  );
  const lines = wrap(words, shape?.perLine ?? PER_LINE_MAX);
  const widest = Math.max(...lines.map(({ length }) => length));
  const pitch = Math.min(PITCH_MAX, 2 * Math.floor((WIDTH / 2 - MARGIN) / widest));
  const scale = pitch >= 40 ? 4 : pitch >= 30 ? 3 : 2;
  const tall = Math.max(scale, 3);
  const tileHeight = GLYPH.size * tall + (lines.length > 1 ? 10 : 18) + (tall % 2);
  return { lines, pitch, scale, tall, tileHeight, lineHeight: tileHeight + 6 };
}

/** A tile's color, or null for punctuation, and what is written there. */
type Tile = readonly [face: Ink | null, text: string];

function drawTiles(
  canvas: Canvas,
  tiles: readonly Tile[],
  y: number,
  { pitch, scale, tall, tileHeight }: Omit<Tiling, "lines">,
): void {
  const width = pitch - (pitch > 24 ? 4 : 2);
  for (const [column, [face, text]] of tiles.entries()) {
    const x = WIDTH / 2 + (pitch * (2 * column + 1 - tiles.length)) / 2;
    if (face) canvas.tile(x - width / 2, y - tileHeight / 2, width, tileHeight, face);
    if (text) canvas.text(text, x, y, !face || face === "wine" ? "white" : "night", scale, tall);
    else if (face)
      canvas.rectangle(x - width / 2 + 4, y + tileHeight / 2 - 9, width - 8, 3, "white");
  }
}

/** @param middle the height on which the lines are centered */
export function tileParts(
  { word, secret }: HangmanState,
  { lines, ...sizes }: Tiling,
  middle: number,
  mood: Mood,
  language: string,
): Part[] {
  const tileAt = (place: number): Tile => {
    const shown = word.charAt(place);
    if (!lettersOf(shown)) return [null, shown === SPACE ? "" : shown];
    if (shown !== HIDDEN) return [mood === "won" ? "green" : "yellow", capitalOf(shown, language)];
    return secret ? ["wine", capitalOf(secret.charAt(place), language)] : ["dim", ""];
  };
  return lines.map((places, row) => {
    const y = middle + (sizes.lineHeight * (2 * row + 1 - lines.length)) / 2;
    const half = sizes.tileHeight / 2;
    return part([y - half, y + half], drawTiles, places.map(tileAt), y, sizes);
  });
}
