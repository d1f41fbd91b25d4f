/** The headers of an ARM ELF file, of 32 or 64 bits. */
import type { Architecture } from "../arch/architecture.js";
import { ARCHITECTURES } from "../arch/index.js";
import type { Range } from "../layout.js";

/** The file cannot be run. */
export class ExecutableError extends Error {
  /** @param remedyWithGcc takes the remedy's place in the message, for those who build the file themselves */
  constructor(
    readonly problem: string,
    readonly remedy: string,
    remedyWithGcc = remedy,
  ) {
    super(`${problem} ${remedyWithGcc}`);
  }
}

export const ET = { REL: 1, EXEC: 2, DYN: 3 } as const;
export const PT = { LOAD: 1, DYNAMIC: 2, INTERP: 3 } as const;
export const PF = { X: 1, W: 2 } as const;

/** Where each field lies, by the size of a word. */
const LAYOUTS = {
  4: {
    header: { bytes: 52, phoff: 28, shoff: 32, phentsize: 42, phnum: 44, shnum: 48, shstrndx: 50 },
    program: { bytes: 32, flags: 24, offset: 4, address: 8, fileSize: 16, size: 20 },
    section: { bytes: 40, flags: 8, address: 12, offset: 16, size: 20, link: 24 },
    symbol: { bytes: 16, value: 4, size: 8, info: 12, section: 14 },
    compression: { bytes: 12 },
  },
  8: {
    header: { bytes: 64, phoff: 32, shoff: 40, phentsize: 54, phnum: 56, shnum: 60, shstrndx: 62 },
    program: { bytes: 56, flags: 4, offset: 8, address: 16, fileSize: 32, size: 40 },
    section: { bytes: 64, flags: 8, address: 16, offset: 24, size: 32, link: 40 },
    symbol: { bytes: 24, value: 8, size: 16, info: 4, section: 6 },
    compression: { bytes: 24 },
  },
} as const;

const HEADERS_MAX = 64;
const NAME_MAX = 100;
const ELFDATA2LSB = 1;
const OTHER_MACHINES: Record<number, string> = { 3: "an x86 program", 62: "a 64-bit x86 program" };
/** 32-bit, 64-bit or universal. A Java class begins like the last, but goes on with a larger number. */
const MACH_O = /^(c[ef]faedfe|cafebab[ef]0000000)/;
const BUILD = `
  on a Raspberry Pi: gcc -o game game.s
  for 32-bit ARM: arm-linux-gnueabihf-gcc -mcpu=cortex-a7 -o game game.s
  for 64-bit ARM: aarch64-linux-gnu-gcc -o game game.s
C is built in the same way, and C++ with g++ in place of gcc.`;

export interface ProgramHeader extends Range {
  readonly type: number;
  readonly offset: number;
  readonly fileSize: number;
  readonly flags: number;
}

export interface ElfFile {
  readonly bytes: Buffer;
  readonly architecture: Architecture;
  readonly layout: (typeof LAYOUTS)[4 | 8];
  readonly type: number;
  readonly entry: number;
  readonly headers: readonly ProgramHeader[];
}

export function refuse(problem: string, remedy = "Build it again", thenBuild = ""): never {
  throw new ExecutableError(problem, `${remedy}.`, `${remedy}${thenBuild}:${BUILD}`);
}

export function requireBytes(file: Buffer, end: number): void {
  if (end <= file.length) return;
  refuse(
    `The file is truncated: it has ${file.length} bytes and needs at least ${end}.`,
    "Copy it again as a binary file, or build it again",
  );
}

export function wordAt({ bytes, architecture }: ElfFile, at: number): number {
  return architecture.wordSize === 8 ? Number(bytes.readBigUInt64LE(at)) : bytes.readUInt32LE(at);
}

/** A name that ends in a zero byte. */
export function textAt(bytes: Buffer, at: number): string {
  const text = bytes.subarray(at, at + NAME_MAX).toString("latin1");
  return text.split("\0")[0] ?? "";
}

export function isElf(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 4)).toString("latin1") === "\x7fELF";
}

/** Names a program of another operating system, by its first bytes. */
export function otherSystemOf(file: Buffer): string | undefined {
  if (MACH_O.test(file.toString("hex", 0, 8))) return "a macOS program (Mach-O)";
  // Text may begin with MZ too, but holds no zero byte.
  const isWindows = file.toString("latin1", 0, 2) === "MZ" && file.includes(0);
  return isWindows ? "a Windows program (.exe)" : undefined;
}

function architectureOf(file: Buffer): Architecture {
  if (file.length >= 4 && !isElf(file)) {
    const other = otherSystemOf(file);
    if (other)
      refuse(`This is ${other}, and Armcade runs ARM Linux.`, "Build its source for Linux");
    refuse("This is not an ELF executable.", "If it is source code, build it");
  }
  requireBytes(file, LAYOUTS[8].header.bytes);
  if (file[5] !== ELFDATA2LSB) refuse("This is a big-endian program; ARM Linux is little-endian.");
  const machine = file.readUInt16LE(18);
  const found = ARCHITECTURES.find(
    (each) => each.elfMachine === machine && each.wordSize / 4 === file[4],
  );
  const kind =
    OTHER_MACHINES[machine] ?? `a program for another processor (ELF machine ${machine})`;
  return found ?? refuse(`This is ${kind}, and Armcade runs ARM.`, "Build ARM source");
}

/** An object file has sections, and nothing to load. */
export function readObject(bytes: Buffer): ElfFile {
  const architecture = architectureOf(bytes);
  const layout = LAYOUTS[architecture.wordSize];
  return { bytes, architecture, layout, type: ET.REL, entry: 0, headers: [] };
}

/** Throws an ExecutableError. */
export function readElf(contents: Uint8Array): ElfFile {
  const bytes = Buffer.from(contents.buffer, contents.byteOffset, contents.length);
  const file = readObject(bytes);
  const word = (at: number): number => wordAt(file, at);
  const type = bytes.readUInt16LE(16);
  if (type === ET.REL)
    refuse("This is an object file that has not been linked.", "Assemble and link it");
  if (type !== ET.EXEC && type !== ET.DYN) refuse("This ELF file is not an executable.");

  const { header, program } = file.layout;
  const [start, count] = [word(header.phoff), bytes.readUInt16LE(header.phnum)];
  if (count > HEADERS_MAX || bytes.readUInt16LE(header.phentsize) !== program.bytes)
    refuse("The file's program headers are damaged.");
  requireBytes(bytes, start + count * program.bytes);
  const headers = Array.from({ length: count }, (_, index) => {
    const at = start + index * program.bytes;
    return {
      type: bytes.readUInt32LE(at),
      flags: bytes.readUInt32LE(at + program.flags),
      offset: word(at + program.offset),
      address: word(at + program.address),
      fileSize: word(at + program.fileSize),
      size: word(at + program.size),
    };
  });
  return { ...file, type, entry: word(24), headers };
}

export function loadsOf({ headers }: ElfFile): ProgramHeader[] {
  return headers.filter(({ type, size }) => type === PT.LOAD && size > 0);
}
