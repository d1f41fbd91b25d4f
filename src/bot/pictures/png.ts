import { promisify } from "node:util";
import { constants, deflate, deflateRawSync } from "node:zlib";
import adler32 from "adler-32";
import crc32 from "crc-32";
import { memoize } from "es-toolkit/function";
import { sumBy } from "es-toolkit/math";
import { type Canvas, WIDTH } from "./canvas.js";
import { PALETTE } from "./palette.js";

// A general encoder (fast-png) takes over ten times as long. This one leans on what our pictures are:
// sixteen colors, and mostly every second row the same as the row above.

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const BIT_DEPTH = 4;
const INDEXED_COLOR = 3;
const FILTER_UP = 2;
const ADLER_BASE = 65521;
/** Flushed and not finished, so that bands can follow each other. */
const AS_BAND = {
  level: constants.Z_BEST_SPEED,
  finishFlush: constants.Z_SYNC_FLUSH,
  chunkSize: 4096,
};
const ZLIB_HEADER = Uint8Array.of(0x78, 0x01);
const LAST_BLOCK = [0x03, 0x00];

/** The length and checksum of some bytes, before they were compressed. */
interface Summed {
  readonly size: number;
  readonly adler: number;
}

/** Some rows of a board, as a chunk that can stand anywhere in its PNG. */
export interface Band extends Summed {
  readonly chunk: Buffer;
  readonly rows: number;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, "latin1");
  bytes.set(data, 8);
  bytes.writeInt32BE(crc32.buf(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function head(width: number, height: number, palette: readonly number[]): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOR], 8);
  const colors = palette.flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb]);
  return Buffer.concat([SIGNATURE, chunk("IHDR", header), chunk("PLTE", Uint8Array.from(colors))]);
}

const TAIL = chunk("IEND", new Uint8Array());

/** Reused, since most pictures are one size. Every second row is preset to PNG's Up filter. */
let doubledRows = { width: 0, scanlines: Buffer.alloc(0) };

function doubled({ pixels, width, height }: Canvas): Buffer {
  const stride = 1 + width;
  const size = 2 * height * stride;
  if (doubledRows.width !== width || doubledRows.scanlines.length < size) {
    doubledRows = { width, scanlines: Buffer.alloc(size) };
    for (let at = stride; at < size; at += 2 * stride) doubledRows.scanlines[at] = FILTER_UP;
  }
  const { scanlines } = doubledRows;
  for (let y = 0; y < height; y++)
    scanlines.set(pixels.subarray(y * width, (y + 1) * width), 2 * y * stride + 1);
  return scanlines.subarray(0, size);
}

function asDrawn({ pixels, width, height }: Canvas): Buffer {
  const stride = 1 + width / 2;
  const scanlines = Buffer.alloc(height * stride);
  for (let y = 0, from = 0; y < height; y++) {
    for (let to = y * stride + 1; to < (y + 1) * stride; to++, from += 2)
      scanlines[to] = ((pixels[from] ?? 0) & 0xf0) | ((pixels[from + 1] ?? 0) & 0xf);
  }
  return scanlines;
}

/** Adler-32 is a sum of the bytes and a sum of those sums, so the whole follows from its pieces. */
function together(pieces: readonly Summed[]): Summed {
  let [sum, sums] = [1, 0];
  for (const { adler, size } of pieces) {
    sums = (sums + (adler >>> 16) + size * (sum + ADLER_BASE - 1)) % ADLER_BASE;
    sum = (sum + (adler & 0xffff) + ADLER_BASE - 1) % ADLER_BASE;
  }
  return { size: sumBy(pieces, ({ size }) => size), adler: (sums << 16) | sum };
}

const summed = (bytes: Uint8Array): Summed => ({ size: bytes.length, adler: adler32.buf(bytes) });
const AS_ABOVE = summed(Buffer.alloc(1 + WIDTH).fill(FILTER_UP, 0, 1));

/** At twice the canvas's size, so that it stays sharp on a phone. */
export function encodeBand(canvas: Canvas): Band {
  const scanlines = doubled(canvas);
  const rows: Summed[] = [];
  for (let at = 0; at < scanlines.length; at += 2 * AS_ABOVE.size)
    rows.push(summed(scanlines.subarray(at, at + AS_ABOVE.size)), AS_ABOVE);
  const compressed = chunk("IDAT", deflateRawSync(scanlines, AS_BAND));
  return { ...together(rows), chunk: compressed, rows: rows.length };
}

const boardHead = memoize((rows: number) =>
  Buffer.concat([head(2 * WIDTH, rows, Object.values(PALETTE)), chunk("IDAT", ZLIB_HEADER)]),
);

export function joinBands(bands: readonly Band[]): Buffer {
  const ending = Buffer.from([...LAST_BLOCK, 0, 0, 0, 0]);
  ending.writeInt32BE(together(bands).adler, LAST_BLOCK.length);
  const end = chunk("IDAT", ending);
  const start = boardHead(sumBy(bands, ({ rows }) => rows));
  return Buffer.concat([start, ...bands.map((band) => band.chunk), end, TAIL]);
}

/** For a picture that may be large. Compresses off the event loop, and doubles only a narrow picture. */
export async function encodeLargePng(canvas: Canvas, palette: readonly number[]): Promise<Buffer> {
  const scale = canvas.width <= WIDTH ? 2 : 1;
  const compressed = await promisify(deflate)(
    scale === 2 ? Buffer.from(doubled(canvas)) : asDrawn(canvas),
  );
  const start = head(scale * canvas.width, scale * canvas.height, palette);
  return Buffer.concat([start, chunk("IDAT", compressed), TAIL]);
}
