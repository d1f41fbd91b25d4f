/** Reading, writing and seeking. */
import { MiB } from "../limits.js";
import { drawRandom, type OpenFile, TERMINAL } from "../process.js";
import { type Caller, type Handler, pack, unpack } from "./call.js";
import { O, openFile, WRITABLE } from "./descriptors.js";
import { Errno } from "./errno.js";
import { contentsOf, isDevice, NULL_DEVICE, resizeFile } from "./folder.js";
import { readTerminal } from "./terminal.js";

const IOV_MAX = 1024;
const RANDOM_MAX = 4096;

export const getrandom: Handler = ({ kernel, memory }, buffer, size) => {
  const bytes = drawRandom(kernel, Math.min(size, RANDOM_MAX));
  memory.write(buffer, bytes);
  return bytes.length;
};

export const read: Handler = (caller, descriptor, buffer, size) => {
  const file = openFile(caller, descriptor);
  if (file.flags & O.WRONLY) throw new Errno("EBADF");
  if (file.path === TERMINAL) return readTerminal(caller, file.flags, buffer, size);
  if (isDevice(file.path)) return file.path === NULL_DEVICE ? 0 : getrandom(caller, buffer, size);
  const bytes = contentsOf(caller, file.path).subarray(file.offset, file.offset + size);
  caller.memory.write(buffer, bytes);
  file.offset += bytes.length;
  return bytes.length;
};

function writableFile(caller: Caller, descriptor: number): OpenFile {
  const file = openFile(caller, descriptor);
  if (!(file.flags & WRITABLE)) throw new Errno("EBADF");
  return file;
}

export const write: Handler = (caller, descriptor, buffer, size) => {
  const file = writableFile(caller, descriptor);
  const bytes = caller.memory.read(buffer, size);
  if (size === 0) return 0;
  if (file.path === TERMINAL) caller.turn.write(descriptor, bytes);
  if (isDevice(file.path)) return size;
  const { length } = contentsOf(caller, file.path);
  const at = file.flags & O.APPEND ? length : file.offset;
  resizeFile(caller, file.path, Math.max(length, at + size)).set(bytes, at);
  file.offset = at + size;
  return size;
};

export const ftruncate: Handler = (caller, descriptor, size) => {
  const { path } = writableFile(caller, descriptor);
  if (size < 0 || isDevice(path)) throw new Errno("EINVAL");
  resizeFile(caller, path, size);
  return 0;
};

/** A 64-bit argument begins in an even register. */
export const ftruncate64: Handler = (caller, descriptor, _, low, high) =>
  ftruncate(caller, descriptor, high * 2 ** 32 + low);

/** Makes readv or writev from read or write. */
export function vectored(transfer: Handler): Handler {
  return (caller, descriptor, vectors, count) => {
    if (count < 0 || count > IOV_MAX) throw new Errno("EINVAL");
    const table = unpack(caller, vectors, caller.architecture.wordSize, 2 * count);
    let total = 0;
    for (let at = 0; at < table.length; at += 2) {
      const [address = 0, size = 0] = table.slice(at, at + 2);
      if (size < 0) throw new Errno("EINVAL");
      const moved = transfer(caller, descriptor, address, size);
      total += moved;
      // Reading on could block after part of the input had been taken, and a call must stay short.
      if (moved < size || (transfer === read && moved > 0) || total > MiB) break;
    }
    return total;
  };
}

export const lseek: Handler = (caller, descriptor, distance, whence) => {
  const file = openFile(caller, descriptor);
  if (file.path === NULL_DEVICE) return 0;
  if (isDevice(file.path)) throw new Errno("ESPIPE");
  const origin = [0, file.offset, contentsOf(caller, file.path).length][whence];
  const offset = origin === undefined ? -1 : origin + distance;
  if (offset < 0 || offset >= 2 ** 31) throw new Errno("EINVAL");
  file.offset = offset;
  return offset;
};

export const llseek: Handler = (caller, descriptor, high, low, result, whence) => {
  caller.memory.write(result, pack(8, lseek(caller, descriptor, high * 2 ** 32 + low, whence)));
  return 0;
};
