import { PAGE } from "../layout.js";
import { TERMINAL } from "../process.js";
import type { Caller } from "./call.js";
import { Errno } from "./errno.js";
import { contentsOf, isDevice, openFile, resolvePath } from "./files.js";

const S_IFCHR = 0o020000;
const S_IFREG = 0o100000;
/** glibc flushes a prompt only for a character device with a pseudo-terminal's major number. */
const PTY_MAJOR = 136;
const MEMORY_MAJOR = 1;
const AT_EMPTY_PATH = 0x1000;
const STATX_BASIC_STATS = 0x7ff;
const W_OK = 2;
const TCGETS = 0x5401;
const TCSETS_FAMILY: readonly number[] = [0x5402, 0x5403, 0x5404];
const TIOCGWINSZ = 0x5413;
const TERMIOS_SIZE = 36;
const ICANON_AND_ECHO = 0o12;

export const TERMINAL_SIZE = { rows: 24, columns: 80 } as const;

function statusOf(caller: Caller, path: string): { mode: number; major: number; size: number } {
  if (isDevice(path)) {
    return { mode: S_IFCHR | 0o666, major: path === TERMINAL ? PTY_MAJOR : MEMORY_MAJOR, size: 0 };
  }
  return { mode: S_IFREG | 0o444, major: 0, size: contentsOf(caller, path).length };
}

function writeStat64(caller: Caller, path: string, address: number): number {
  const { mode, major, size } = statusOf(caller, path);
  const stat = Buffer.alloc(104);
  stat.writeUInt32LE(mode, 16);
  stat.writeUInt32LE(1, 20); // st_nlink
  stat.writeUInt32LE(major << 8, 32);
  stat.writeUInt32LE(size, 48);
  stat.writeUInt32LE(PAGE, 56); // st_blksize
  caller.memory.write(address, stat);
  return 0;
}

export function fstat64(caller: Caller, descriptor: number, address: number): number {
  return writeStat64(caller, openFile(caller, descriptor).path, address);
}

export function stat64(caller: Caller, path: number, address: number): number {
  return writeStat64(caller, resolvePath(caller, path), address);
}

export function statx(
  caller: Caller,
  descriptor: number,
  pathAddress: number,
  flags: number,
  _mask: number,
  address: number,
): number {
  const named = resolvePath(caller, pathAddress);
  const path = named === "" && flags & AT_EMPTY_PATH ? openFile(caller, descriptor).path : named;
  const { mode, major, size } = statusOf(caller, path);
  const stat = Buffer.alloc(256);
  stat.writeUInt32LE(STATX_BASIC_STATS, 0);
  stat.writeUInt32LE(PAGE, 4); // stx_blksize
  stat.writeUInt32LE(1, 16); // stx_nlink
  stat.writeUInt16LE(mode, 28);
  stat.writeUInt32LE(size, 40);
  stat.writeUInt32LE(major, 128);
  caller.memory.write(address, stat);
  return 0;
}

export function access(caller: Caller, path: number, mode: number): number {
  statusOf(caller, resolvePath(caller, path));
  if (mode & W_OK) throw new Errno("EROFS");
  return 0;
}

/** The terminal takes any settings and ignores them: input always comes by the line. */
export function ioctl(caller: Caller, descriptor: number, request: number, at: number): number {
  if (openFile(caller, descriptor).path !== TERMINAL) throw new Errno("ENOTTY");
  if (request === TCGETS) {
    const termios = Buffer.alloc(TERMIOS_SIZE);
    termios.writeUInt32LE(ICANON_AND_ECHO, 12);
    caller.memory.write(at, termios);
  } else if (request === TIOCGWINSZ) {
    caller.memory.write(
      at,
      Uint8Array.of(TERMINAL_SIZE.rows, 0, TERMINAL_SIZE.columns, 0, 0, 0, 0, 0),
    );
  } else if (!TCSETS_FAMILY.includes(request)) {
    throw new Errno("ENOTTY");
  }
  return 0;
}
