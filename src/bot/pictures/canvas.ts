import { sumBy } from "es-toolkit/math";
import { GLYPH, glyphOf } from "./font.js";
import { type Ink, PALETTE } from "./palette.js";
import type { Sprite } from "./sprite.js";

export const WIDTH = 400;

/** A pixel is a byte with its color in both halves, which is two pixels of the doubled PNG. */
const BYTES = Object.fromEntries(
  Object.keys(PALETTE).map((ink, index) => [ink, index * 0x11]),
) as Record<Ink, number>;

const advanceOf = (character: string): number => (character === " " ? GLYPH.cell / 2 : GLYPH.cell);

export function textWidth(text: string, scale: number): number {
  return (sumBy([...text], advanceOf) - GLYPH.cell + GLYPH.size) * scale;
}

/**
 * Pixel art, with the palette's first color as background. An ink is a color's name, or an index
 * into another palette. A canvas may be one band of a taller picture, and clips to that band.
 */
export class Canvas {
  readonly pixels: Uint8Array;

  constructor(
    readonly height: number,
    readonly width = WIDTH,
    private readonly top = 0,
  ) {
    this.pixels = new Uint8Array(width * height);
  }

  rectangle(x: number, y: number, width: number, height: number, ink: Ink | number): void {
    const byte = typeof ink === "number" ? ink * 0x11 : BYTES[ink];
    const { pixels, width: stride } = this;
    const end = Math.min(y + height - this.top, this.height) * stride;
    for (let start = Math.max(y - this.top, 0) * stride + x; start < end; start += stride)
      pixels.fill(byte, start, start + width);
  }

  /** A rectangle with its corners cut off. */
  tile(x: number, y: number, width: number, height: number, ink: Ink): void {
    this.rectangle(x + 2, y, width - 4, 2, ink);
    this.rectangle(x, y + 2, width, height - 4, ink);
    this.rectangle(x + 2, y + height - 2, width - 4, 2, ink);
  }

  disc(centerX: number, centerY: number, radius: number, ink: Ink): void {
    for (let y = -radius; y < radius; y++) {
      const half = Math.round(Math.sqrt(radius ** 2 - (y + 0.5) ** 2));
      this.rectangle(centerX - half, centerY + y, 2 * half, 1, ink);
    }
  }

  sprite(
    shape: Sprite,
    x: number,
    y: number,
    ink: Ink | number,
    scale: number,
    tall = scale,
  ): void {
    for (const [left, top, length] of shape) {
      this.rectangle(x + left * scale, y + top * tall, length * scale, tall, ink);
    }
  }

  /** Centered on the point. */
  text(
    text: string,
    centerX: number,
    centerY: number,
    ink: Ink,
    scale: number,
    tall = scale,
  ): void {
    let left = centerX - (textWidth(text, scale) >> 1);
    const top = centerY - ((GLYPH.size * tall) >> 1);
    for (const character of text) {
      this.sprite(glyphOf(character), left, top, ink, scale, tall);
      left += advanceOf(character) * scale;
    }
  }

  frame(height: number, ink: Ink): void {
    for (const y of [0, height - 2]) this.rectangle(0, y, this.width, 2, ink);
    for (const x of [0, this.width - 2]) this.rectangle(x, 0, 2, height, ink);
  }
}
