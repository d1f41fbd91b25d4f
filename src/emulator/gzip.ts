/** A snapshot's wrapping. gzip's CRC detects a damaged copy. */
import { promisify } from "node:util";
import { constants, gunzip, gunzipSync, gzip, gzipSync } from "node:zlib";
import crc32 from "crc-32";

/** Up to this, bytes are not compressed: setting zlib up would cost more than running the move. */
const UNCOMPRESSED_MAX = 2048;
/** Above this, zlib works off the event loop. Below, the hand-over costs more than the work. */
const SYNCHRONOUS_MAX = 32 * 1024;
/** zlib's default tables take longer to set up than a small process takes to compress. */
const QUICK_GZIP = { windowBits: 11, memLevel: 4, level: 2, strategy: constants.Z_FIXED };

/** gzip's header, and the byte that begins a last, uncompressed block. */
const HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff, 1);
/** The block's length and its complement come before the bytes. The CRC and the size come after. */
const [BEFORE, AFTER] = [HEADER.length + 4, 8];

/** What gzip makes at level 0. */
function uncompressed(bytes: Uint8Array): Buffer {
  const wrapped = Buffer.allocUnsafe(BEFORE + bytes.length + AFTER);
  wrapped.set(HEADER);
  wrapped.writeUInt16LE(bytes.length, BEFORE - 4);
  wrapped.writeInt16LE(~bytes.length, BEFORE - 2);
  wrapped.set(bytes, BEFORE);
  wrapped.writeInt32LE(crc32.buf(bytes), wrapped.length - AFTER);
  wrapped.writeUInt32LE(bytes.length, wrapped.length - 4);
  return wrapped;
}

export function toGzip(bytes: Uint8Array): Buffer | Promise<Buffer> {
  if (bytes.length <= UNCOMPRESSED_MAX) return uncompressed(bytes);
  return bytes.length > SYNCHRONOUS_MAX ? promisify(gzip)(bytes) : gzipSync(bytes, QUICK_GZIP);
}

/** Throws if the stream is damaged, or holds more than `sizeMax` bytes. */
export function fromGzip(wrapped: Uint8Array, sizeMax: number): Uint8Array | Promise<Uint8Array> {
  const inside = wrapped.subarray(BEFORE, -AFTER);
  // A copy, since a process writes to its files in place.
  if (inside.length <= UNCOMPRESSED_MAX && uncompressed(inside).equals(wrapped))
    return Buffer.from(inside);
  const size = Buffer.from(wrapped.subarray(-4)).readUInt32LE();
  return size > SYNCHRONOUS_MAX
    ? promisify(gunzip)(wrapped, { maxOutputLength: sizeMax })
    : gunzipSync(wrapped, { maxOutputLength: SYNCHRONOUS_MAX });
}
