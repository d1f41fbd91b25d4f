import { constants, deflateSync } from "node:zlib";
import crc32 from "crc-32";
import { memoize } from "es-toolkit/function";
import { type Canvas, WIDTH } from "./canvas.js";
import { PALETTE } from "./palette.js";

// A general encoder (fast-png) takes over ten times as long. This one leans on what our pictures are:
// sixteen colors, and every second row the same as the row above.

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const BIT_DEPTH = 4;
const INDEXED_COLOR = 3;
const FILTER_UP = 2;
const STRIDE = 1 + WIDTH;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, "latin1");
  bytes.set(data, 8);
  bytes.writeInt32BE(crc32.buf(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function head(height: number): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(2 * WIDTH, 0);
  header.writeUInt32BE(2 * height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOR], 8);
  const colors = Object.values(PALETTE).flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb]);
  return Buffer.concat([SIGNATURE, chunk("IHDR", header), chunk("PLTE", Uint8Array.from(colors))]);
}

const TAIL = chunk("IEND", new Uint8Array());

/** For each of the few heights that boards have. The repeated rows are set once: "as above". */
const blankOf = memoize((height: number) => {
  const scanlines = Buffer.alloc(2 * height * STRIDE);
  for (let row = 1; row < 2 * height; row += 2) scanlines[row * STRIDE] = FILTER_UP;
  return { start: head(height), scanlines };
});

/** At twice the canvas's size, so that it stays sharp on a phone. */
export function encodePng({ pixels, height }: Canvas): Buffer {
  const { start, scanlines } = blankOf(height);
  for (let y = 0; y < height; y++) {
    scanlines.set(pixels.subarray(y * WIDTH, (y + 1) * WIDTH), 2 * y * STRIDE + 1);
  }
  const compressed = deflateSync(scanlines, { level: constants.Z_BEST_SPEED });
  return Buffer.concat([start, chunk("IDAT", compressed), TAIL]);
}
