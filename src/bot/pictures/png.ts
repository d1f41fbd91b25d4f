import { constants, deflateSync } from "node:zlib";
import crc32 from "crc-32";
import { type Canvas, HEIGHT, WIDTH } from "./canvas.js";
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

function head(): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(2 * WIDTH, 0);
  header.writeUInt32BE(2 * HEIGHT, 4);
  header.set([BIT_DEPTH, INDEXED_COLOR], 8);
  const colors = Object.values(PALETTE).flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb]);
  return Buffer.concat([SIGNATURE, chunk("IHDR", header), chunk("PLTE", Uint8Array.from(colors))]);
}

const HEAD = head();
const TAIL = chunk("IEND", new Uint8Array());
/** The repeated rows are set once: "as above", with no difference. */
const scanlines = Buffer.alloc(2 * HEIGHT * STRIDE);
for (let row = 1; row < 2 * HEIGHT; row += 2) scanlines[row * STRIDE] = FILTER_UP;

/** At twice the canvas's size, so that it stays sharp on a phone. */
export function encodePng({ pixels }: Canvas): Buffer {
  for (let y = 0; y < HEIGHT; y++) {
    scanlines.set(pixels.subarray(y * WIDTH, (y + 1) * WIDTH), 2 * y * STRIDE + 1);
  }
  const compressed = deflateSync(scanlines, { level: constants.Z_BEST_SPEED });
  return Buffer.concat([HEAD, chunk("IDAT", compressed), TAIL]);
}
