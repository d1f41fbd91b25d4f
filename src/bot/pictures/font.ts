/** Press Start 2P is a grid of pixels, though it is shipped as outlines. This gets the pixels back. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { once } from "es-toolkit/function";
import { range } from "es-toolkit/math";
import { LRUCache } from "lru-cache";
import opentype, { type Font, type PathCommand } from "opentype.js";
import { type Sprite, sprite } from "./sprite.js";

/** The cell's last column and row are blank, except for a few descenders. */
export const GLYPH = { cell: 8, size: 7 } as const;

const SUBSETS = ["latin", "latin-ext", "cyrillic", "cyrillic-ext", "greek"];
/** Characters that the font lacks, each with a look-alike that it has. */
const TWINS: Readonly<Record<string, string>> = { Ș: "Ş", Ţ: "Ț", Ə: "Ә" };

const fonts = once((): Font[] =>
  SUBSETS.map((subset) => {
    const file = `@fontsource/press-start-2p/files/press-start-2p-${subset}-400-normal.woff`;
    return opentype.parse(
      Uint8Array.from(readFileSync(createRequire(import.meta.url).resolve(file))).buffer,
    );
  }),
);

/** Uses the winding of the vertical edges left of the point. The outlines have no slopes or curves. */
function isInside(outline: readonly PathCommand[], x: number, y: number): boolean {
  let [winding, from, start] = [0, { x: 0, y: 0 }, { x: 0, y: 0 }];
  for (const command of outline) {
    const to = command.type === "Z" ? start : command;
    if (command.type === "M") start = to;
    else if (to.x < x && from.y < y !== to.y < y) winding += Math.sign(to.y - from.y);
    from = to;
  }
  return winding !== 0;
}

/** For a letter that the font lacks, strips accents until a glyph is found, or else draws `?`. */
function trace(character: string): Sprite {
  const font = fonts().find((each) => each.charToGlyphIndex(character) > 0);
  if (!font)
    return glyphOf(
      TWINS[character] ?? (character.normalize("NFD").slice(0, -1).normalize() || "?"),
    );
  const { commands } = font.charToGlyph(character).getPath(0, GLYPH.cell, GLYPH.cell);
  const rows = range(GLYPH.cell).map((y) =>
    range(GLYPH.cell)
      .map((x) => (isInside(commands, x + 0.5, y + 0.5) ? "#" : "."))
      .join(""),
  );
  return sprite(rows.join("\n"));
}

/** Bounded, since a program can print any character. */
const traced = new LRUCache<string, Sprite>({ max: 10_000, memoMethod: trace });

export const glyphOf = (character: string): Sprite => traced.memo(character);

/** Reading the font and tracing its common characters takes a tenth of a second, which no move should wait for. */
export function loadFont(): void {
  for (const point of range(0x21, 0x7f)) glyphOf(String.fromCodePoint(point));
}
