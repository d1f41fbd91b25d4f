import { promisify } from "node:util";
import { constants, deflate, deflateSync } from "node:zlib";
import crc32 from "crc-32";
import { type Canvas, WIDTH } from "./canvas.js";
import { PALETTE } from "./palette.js";

// A general encoder (fast-png) takes over ten times as long. This one leans on what our pictures are:
// sixteen colors, and mostly every second row the same as the row above.

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const BIT_DEPTH = 4;
const INDEXED_COLOR = 3;
const FILTER_UP = 2;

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

/** Reused, since most pictures are of one size. Its repeated rows are set once: "as above". */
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

/** At twice the canvas's size, so that it stays sharp on a phone. */
export function encodePng(canvas: Canvas): Buffer {
  const compressed = deflateSync(doubled(canvas), { level: constants.Z_BEST_SPEED });
  const start = head(2 * canvas.width, 2 * canvas.height, Object.values(PALETTE));
  return Buffer.concat([start, chunk("IDAT", compressed), TAIL]);
}

/** For a picture that may be large. It is compressed off the event loop, and doubled only if it is narrow. */
export async function encodeLargePng(canvas: Canvas, palette: readonly number[]): Promise<Buffer> {
  const scale = canvas.width <= WIDTH ? 2 : 1;
  const compressed = await promisify(deflate)(
    scale === 2 ? Buffer.from(doubled(canvas)) : asDrawn(canvas),
  );
  const start = head(scale * canvas.width, scale * canvas.height, palette);
  return Buffer.concat([start, chunk("IDAT", compressed), TAIL]);
}
