import { posix } from "node:path";
import { drawRandom, type OpenFile, TERMINAL } from "../process.js";
import { type Caller, doublewords } from "./call.js";
import { Errno } from "./errno.js";

export const O = { WRONLY: 1, RDWR: 2, CREAT: 0o100, TRUNC: 0o1000, APPEND: 0o2000 } as const;
export const DESCRIPTORS_MAX = 64;
const IOV_MAX = 1024;
const RANDOM_MAX = 4096;
const RANDOM_DEVICES: readonly string[] = ["dev/urandom", "dev/random"];
const NEWLINE = 10;

export function openFile({ kernel }: Caller, descriptor: number): OpenFile {
  const file = kernel.descriptors[descriptor];
  if (!file) throw new Errno("EBADF");
  return file;
}

/** The guest's root holds its program's files and nothing else, and `..` of a root is the root. */
export function resolvePath({ memory }: Caller, address: number): string {
  return posix.resolve("/", memory.readString(address)).slice(1);
}

export function isDevice(path: string): boolean {
  return path === TERMINAL || RANDOM_DEVICES.includes(path);
}

export function contentsOf({ turn }: Caller, path: string): Uint8Array {
  const contents = turn.process.program.files.get(path);
  if (!contents) throw new Errno("ENOENT");
  return contents;
}

export function open(caller: Caller, pathAddress: number, flags: number): number {
  const path = resolvePath(caller, pathAddress);
  if (!isDevice(path)) {
    if (flags & (O.WRONLY | O.RDWR | O.CREAT | O.TRUNC)) throw new Errno("EROFS");
    contentsOf(caller, path);
  }
  const { descriptors } = caller.kernel;
  const descriptor = descriptors.includes(null) ? descriptors.indexOf(null) : descriptors.length;
  if (descriptor >= DESCRIPTORS_MAX) throw new Errno("EMFILE");
  descriptors[descriptor] = { path, offset: 0 };
  return descriptor;
}

export function openat(caller: Caller, _directory: number, path: number, flags: number): number {
  return open(caller, path, flags);
}

export function close(caller: Caller, descriptor: number): number {
  openFile(caller, descriptor);
  caller.kernel.descriptors[descriptor] = null;
  return 0;
}

/** Like a terminal's, this read returns at most one line, and blocks when there is none. */
function readTerminal({ kernel, memory, turn }: Caller, buffer: number, size: number): number {
  const input = kernel.unreadInput;
  if (input.length === 0 && size > 0) {
    if (turn.endOfInput) turn.endOfInput = false;
    else turn.stop = { kind: "waiting" };
    return 0;
  }
  const length = Math.min(size, input.indexOf(NEWLINE) + 1 || input.length);
  memory.write(buffer, input.subarray(0, length));
  kernel.unreadInput = input.subarray(length);
  return length;
}

export function getrandom({ kernel, memory }: Caller, buffer: number, size: number): number {
  const bytes = drawRandom(kernel, Math.min(size, RANDOM_MAX));
  memory.write(buffer, bytes);
  return bytes.length;
}

export function read(caller: Caller, descriptor: number, buffer: number, size: number): number {
  const file = openFile(caller, descriptor);
  if (file.path === TERMINAL) return readTerminal(caller, buffer, size);
  if (isDevice(file.path)) return getrandom(caller, buffer, size);
  const bytes = contentsOf(caller, file.path).subarray(file.offset, file.offset + size);
  caller.memory.write(buffer, bytes);
  file.offset += bytes.length;
  return bytes.length;
}

export function write(caller: Caller, descriptor: number, buffer: number, size: number): number {
  if (openFile(caller, descriptor).path !== TERMINAL) throw new Errno("EBADF");
  if (size > 0) caller.turn.write(descriptor, caller.memory.read(buffer, size));
  return size;
}

/** Makes readv or writev from read or write. */
export function vectored(transfer: typeof read): typeof read {
  return (caller: Caller, descriptor: number, vectors: number, count: number): number => {
    if (count > IOV_MAX) throw new Errno("EINVAL");
    const table = caller.memory.read(vectors, count * 8);
    let total = 0;
    for (let at = 0; at < table.length; at += 8) {
      const size = table.readUInt32LE(at + 4);
      const moved = transfer(caller, descriptor, table.readUInt32LE(at), size);
      total += moved;
      // Reading on could block after part of the input had been taken.
      if (moved < size || (transfer === read && moved > 0)) break;
    }
    return total;
  };
}

function seek(caller: Caller, descriptor: number, distance: number, whence: number): number {
  const file = openFile(caller, descriptor);
  if (isDevice(file.path)) throw new Errno("ESPIPE");
  const origin = [0, file.offset, contentsOf(caller, file.path).length][whence];
  const offset = origin === undefined ? -1 : origin + distance;
  if (offset < 0 || offset >= 2 ** 31) throw new Errno("EINVAL");
  file.offset = offset;
  return offset;
}

export function lseek(caller: Caller, descriptor: number, offset: number, whence: number): number {
  return seek(caller, descriptor, offset | 0, whence);
}

export function llseek(
  caller: Caller,
  descriptor: number,
  high: number,
  low: number,
  result: number,
  whence: number,
): number {
  const offset = seek(caller, descriptor, (high | 0) * 2 ** 32 + low, whence);
  caller.memory.write(result, doublewords(offset));
  return 0;
}
