/**
 * A board is a stack of parts, most of them unchanged since the last move or shared with another
 * game. So boards are drawn and compressed in bands, and the bands are cached.
 */

import { uniq, windowed } from "es-toolkit/array";
import { LRUCache } from "lru-cache";
import type { Translate } from "../../core/wording/translate.js";
import { Canvas, WIDTH } from "./canvas.js";
import { type Band, encodeBand, joinBands } from "./png.js";

export interface Part {
  /** The part draws only from this row to the one before `bottom`. */
  readonly top: number;
  readonly bottom: number;
  readonly key: string;
  draw(canvas: Canvas): void;
}

/** The first is at the back, and as tall as the picture. */
export type Picture = readonly [Part, ...Part[]];

/** @param draw a pure function with a unique name, whose arguments are JSON */
export function part<Args extends unknown[]>(
  [top, bottom]: readonly [number, number],
  draw: (canvas: Canvas, ...args: Args) => void,
  ...args: Args
): Part {
  const key = draw.name + JSON.stringify(args);
  return { top, bottom, key, draw: (canvas) => draw(canvas, ...args) };
}

export function caption(t: Translate, id: string): string {
  return t(id).toLocaleUpperCase(t.language);
}

const bands = new LRUCache<string, Band>({
  maxSize: 2 * 2 ** 20,
  sizeCalculation: ({ chunk }, key) => chunk.length + key.length,
});

function bandOf(picture: Picture, top: number, bottom: number): Band {
  const parts = picture.filter((each) => each.top < bottom && each.bottom > top);
  const key = `${top} ${bottom} ${parts.map((each) => each.key)}`;
  let band = bands.get(key);
  if (!band) {
    const canvas = new Canvas(bottom - top, WIDTH, top);
    for (const each of parts) each.draw(canvas);
    band = encodeBand(canvas);
    bands.set(key, band);
  }
  return band;
}

export function pngOf(picture: Picture): Buffer {
  const edges = uniq(picture.flatMap(({ top, bottom }) => [top, bottom])).sort((a, b) => a - b);
  return joinBands(windowed(edges, 2).map(([top = 0, bottom = 0]) => bandOf(picture, top, bottom)));
}
