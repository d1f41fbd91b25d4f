import crc32 from "crc-32";
import { PAGE } from "../layout.js";
import { TERMINAL } from "../process.js";
import type { Caller, Handler } from "./call.js";
import { openFile } from "./descriptors.js";
import { contentsOf, findFile, isDevice, isFolder, resolvePath } from "./folder.js";

const S_IFCHR = 0o020000;
const S_IFDIR = 0o040000;
const S_IFREG = 0o100000;
/** glibc flushes a prompt only for a character device with a pseudo-terminal's major number. */
const PTY_MAJOR = 136;
const MEMORY_MAJOR = 1;
const AT_EMPTY_PATH = 0x1000;
const STATX_BASIC_STATS = 0x7ff;
/** Where the fields that we fill lie, in a `struct stat` and in a `struct statx`. */
const STAT = { mode: 16, nlink: 20, rdev: 32, size: 48, blksize: 56 };
const STATX = { bytes: 256, blksize: 4, nlink: 16, mode: 28, ino: 32, size: 40, rdevMajor: 128 };

function statusOf(caller: Caller, path: string): { mode: number; major: number; size: number } {
  if (isDevice(path)) {
    return { mode: S_IFCHR | 0o666, major: path === TERMINAL ? PTY_MAJOR : MEMORY_MAJOR, size: 0 };
  }
  if (!findFile(caller, path) && isFolder(caller, path))
    return { mode: S_IFDIR | 0o755, major: 0, size: 0 };
  return { mode: S_IFREG | 0o644, major: 0, size: contentsOf(caller, path).length };
}

function writeStatus(caller: Caller, path: string, address: number, isExtended = false): number {
  const { mode, major, size } = statusOf(caller, path);
  const layout = isExtended ? STATX : { ...STAT, ...caller.architecture.stat };
  const stat = Buffer.alloc(layout.bytes);
  // The loader treats two libraries with the same inode number as one library.
  stat.writeInt32LE(crc32.str(path), layout.ino);
  stat.writeUInt16LE(mode, layout.mode);
  stat.writeUInt32LE(1, layout.nlink);
  stat.writeUInt32LE(size, layout.size);
  stat.writeUInt32LE(PAGE, layout.blksize);
  if ("rdev" in layout) {
    stat.writeUInt32LE(major << 8, layout.rdev);
  } else {
    stat.writeUInt32LE(STATX_BASIC_STATS);
    stat.writeUInt32LE(major, layout.rdevMajor);
  }
  caller.memory.write(address, stat);
  return 0;
}

function pathAt(caller: Caller, descriptor: number, address: number, flags: number): string {
  const named = resolvePath(caller, address);
  return named === "" && flags & AT_EMPTY_PATH ? openFile(caller, descriptor).path : named;
}

export const fstat: Handler = (caller, descriptor, address) =>
  writeStatus(caller, openFile(caller, descriptor).path, address);

export const stat: Handler = (caller, path, address) =>
  writeStatus(caller, resolvePath(caller, path), address);

export const fstatat: Handler = (caller, descriptor, path, address, flags) =>
  writeStatus(caller, pathAt(caller, descriptor, path, flags), address);

export const statx: Handler = (caller, descriptor, path, flags, _mask, address) =>
  writeStatus(caller, pathAt(caller, descriptor, path, flags), address, true);

export const access: Handler = (caller, path) => {
  statusOf(caller, resolvePath(caller, path));
  return 0;
};
