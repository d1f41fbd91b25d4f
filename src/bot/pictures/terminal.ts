import { setImmediate } from "node:timers/promises";
import { range } from "es-toolkit/math";
import { ANSI_COLORS, cellsOf, heightOf, type Screen } from "../../programs/screen.js";
import { Canvas } from "./canvas.js";
import { GLYPH, glyphOf } from "./font.js";
import { encodeLargePng } from "./png.js";
import { CELL, EMOJI_INKS, SHAPES } from "./terminal-shapes.js";

/** About what Discord's code block shows on a phone before it wraps. */
const PHONE_COLUMNS = 40;
const COLUMNS_MIN = 24;
const MARGIN = 4;
const BYTES_MAX = 30_000;

type Cells = ReturnType<typeof cellsOf>;

export function isTooWide({ lines }: Screen): boolean {
  return lines.some(({ length }) => length > PHONE_COLUMNS);
}

/** Yields between rows, so that other channels' moves are not blocked. */
async function draw(rows: readonly Cells[]): Promise<Canvas> {
  const columns = Math.max(COLUMNS_MIN, ...rows.map(({ length }) => length));
  const canvas = new Canvas(
    rows.length * CELL.height + 2 * MARGIN,
    columns * CELL.width + 2 * MARGIN,
  );
  for (const [row, cells] of rows.entries()) {
    await setImmediate();
    for (const [column, { character, color }] of cells.entries()) {
      const [x, y] = [MARGIN + column * CELL.width, MARGIN + row * CELL.height];
      const colors = Number.parseInt(color, 16);
      const [ink, paper] = [EMOJI_INKS[character] ?? colors >> 4, colors & 0xf];
      if (paper) canvas.rectangle(x, y, CELL.width, CELL.height, paper);
      const shape = SHAPES.get(character);
      if (shape) canvas.sprite(shape, x, y, ink, 1);
      else if (character !== " ")
        canvas.sprite(glyphOf(character), x, y + (CELL.height - GLYPH.cell) / 2, ink, 1);
    }
  }
  return canvas;
}

/** A screen too dense for the size limit loses its first rows, which the board's text still has. */
export async function terminalPng(screen: Screen): Promise<Buffer> {
  let rows = range(heightOf(screen)).map((row) =>
    cellsOf(screen, row)
      .filter(({ character }) => !/\p{M}/u.test(character))
      .slice(0, 2 * PHONE_COLUMNS),
  );
  for (;;) {
    const png = await encodeLargePng(await draw(rows), ANSI_COLORS);
    if (png.length < BYTES_MAX) return png;
    rows = rows.slice(-Math.floor((0.9 * rows.length * BYTES_MAX) / png.length));
  }
}
