import { createHash } from "node:crypto";
import {
  byAddress,
  contains,
  endOf,
  hex,
  IMAGE_LIMIT,
  PAGE,
  pageDown,
  pageUp,
  type Range,
  totalSize,
} from "./layout.js";
import { MEMORY_MAX, MiB } from "./limits.js";
import { PROT } from "./unicorn.js";

/** The file cannot be run. The message gives the cause and the mend. */
export class ExecutableError extends Error {}

/** Whole pages with one protection, and the file's bytes that they start with. */
export interface Segment extends Range {
  readonly protection: number;
  readonly contents: readonly { address: number; bytes: Uint8Array }[];
}

export interface Executable {
  readonly hash: string;
  readonly file: Buffer;
  readonly entry: number;
  readonly segments: readonly Segment[];
  /** Where the heap begins. */
  readonly end: number;
  /** The program headers in memory, through which libc finds its thread-local data. */
  readonly headers: { address: number; count: number };
}

export const PROGRAM_HEADER_SIZE = 32;
const HEADER_SIZE = 52;
const HEADERS_MAX = 64;
const ELFCLASS32 = 1;
const ELFDATA2LSB = 1;
const ET = { REL: 1, EXEC: 2, DYN: 3 } as const;
const EM = { 386: 3, ARM: 40, X86_64: 62, AARCH64: 183 } as const;
const PT = { LOAD: 1, INTERP: 3 } as const;
const PF = { X: 1, W: 2 } as const;

const BUILD = "arm-linux-gnueabihf-gcc -static -o game game.s";
const MACHINES: Record<number, string> = {
  [EM[386]]: "an x86 program",
  [EM.X86_64]: "a 64-bit x86 program",
  [EM.AARCH64]: "a 64-bit ARM (AArch64) program",
};

interface ProgramHeader extends Range {
  readonly type: number;
  readonly offset: number;
  readonly fileSize: number;
  readonly flags: number;
}

function refuse(cause: string, mend = "Build it again with"): never {
  throw new ExecutableError(`${cause} ${mend}: ${BUILD}`);
}

function requireBytes(file: Buffer, end: number): void {
  if (end <= file.length) return;
  refuse(
    `The file is truncated: it has ${file.length} bytes and needs at least ${end}.`,
    "Copy it again as a binary file, or build it again with",
  );
}

function checkKind(file: Buffer): void {
  if (!"\x7fELF".startsWith(file.toString("latin1", 0, 4))) {
    refuse("This is not an ELF executable.", "If it is source code, build it with");
  }
  requireBytes(file, HEADER_SIZE);
  if (file[5] !== ELFDATA2LSB) refuse("This is a big-endian program; ARM Linux is little-endian.");
  const machine = file.readUInt16LE(18);
  if (machine !== EM.ARM || file[4] !== ELFCLASS32) {
    const kind = MACHINES[machine] ?? `a program for another processor (ELF machine ${machine})`;
    refuse(`This is ${kind}, and Armcade runs 32-bit ARM.`, "Build 32-bit ARM source with");
  }
  if (file.readUInt16LE(16) === ET.REL) {
    refuse("This is an object file that has not been linked.", "Assemble and link with");
  }
}

function readProgramHeaders(file: Buffer): ProgramHeader[] {
  const start = file.readUInt32LE(28);
  const count = file.readUInt16LE(44);
  if (count > HEADERS_MAX || file.readUInt16LE(42) !== PROGRAM_HEADER_SIZE) {
    refuse("The file's program headers are damaged.");
  }
  requireBytes(file, start + count * PROGRAM_HEADER_SIZE);
  return Array.from({ length: count }, (_, index) => {
    const field = (at: number): number =>
      file.readUInt32LE(start + index * PROGRAM_HEADER_SIZE + at);
    return {
      type: field(0),
      offset: field(4),
      address: field(8),
      fileSize: field(16),
      size: field(20),
      flags: field(24),
    };
  });
}

function toSegment(file: Buffer, load: ProgramHeader): Segment {
  const where = `The segment at ${hex(load.address)}`;
  if (load.fileSize > 0) requireBytes(file, load.offset + load.fileSize);
  if (load.fileSize > load.size) refuse(`${where} is damaged.`);
  if (load.address < PAGE || endOf(load) > IMAGE_LIMIT) {
    refuse(`${where} lies outside ${hex(PAGE)} to ${hex(IMAGE_LIMIT)}.`, "Link it for Linux with");
  }
  if (load.flags & PF.W && load.flags & PF.X) {
    refuse(`${where} is both writable and executable.`, "Keep code in .text, and link without -N");
  }
  const address = pageDown(load.address);
  const bytes = file.subarray(load.offset, load.offset + load.fileSize);
  return {
    address,
    size: pageUp(endOf(load)) - address,
    protection:
      PROT.READ | (load.flags & PF.W ? PROT.WRITE : 0) | (load.flags & PF.X ? PROT.EXEC : 0),
    contents: [{ address: load.address, bytes }],
  };
}

/** Segments may begin mid-page, so neighbors can share a page. Those become one. */
function joinOverlapping(segments: readonly Segment[]): Segment[] {
  const joined: Segment[] = [];
  for (const segment of segments.toSorted(byAddress)) {
    const last = joined.at(-1);
    if (!last || endOf(last) <= segment.address) {
      joined.push(segment);
      continue;
    }
    const protection = last.protection | segment.protection;
    if (protection & PROT.WRITE && protection & PROT.EXEC) {
      refuse(`Code and writable data share the page at ${hex(segment.address)}.`);
    }
    joined[joined.length - 1] = {
      address: last.address,
      size: Math.max(endOf(last), endOf(segment)) - last.address,
      protection,
      contents: [...last.contents, ...segment.contents],
    };
  }
  return joined;
}

/** Reads a static 32-bit ARM Linux executable, or throws an ExecutableError. */
export function loadExecutable(bytes: Uint8Array): Executable {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  checkKind(file);
  const headers = readProgramHeaders(file);
  const type = file.readUInt16LE(16);
  if (type === ET.DYN || headers.some((header) => header.type === PT.INTERP)) {
    refuse("This program is dynamically linked, and there are no libraries here.", "Add -static");
  }
  if (type !== ET.EXEC) refuse("This ELF file is not an executable.");

  const loads = headers.filter((header) => header.type === PT.LOAD && header.size > 0);
  const segments = joinOverlapping(loads.map((load) => toSegment(file, load)));
  if (totalSize(segments) > MEMORY_MAX) {
    refuse(`Its code and variables take over ${MEMORY_MAX / MiB} MiB.`, "Make them smaller, then");
  }
  const entry = file.readUInt32LE(24);
  if (!segments.some((segment) => segment.protection & PROT.EXEC && contains(segment, entry))) {
    refuse(`Its entry point, ${hex(entry)}, is not in its code.`, "Put .text before _start, then");
  }
  const first = loads[0] as ProgramHeader;
  return {
    hash: createHash("sha256").update(file).digest("hex"),
    file,
    entry,
    segments,
    end: Math.max(...segments.map(endOf)),
    headers: {
      address: (first.address - first.offset + file.readUInt32LE(28)) >>> 0,
      count: headers.length,
    },
  };
}

/** What a range of pages holds before the program's first instruction. */
export function initialBytes(executable: Executable, range: Range): Buffer {
  const memory = Buffer.alloc(range.size);
  const segment = executable.segments.find(({ address }) => address === range.address);
  for (const { address, bytes } of segment?.contents ?? []) {
    memory.set(bytes, address - range.address);
  }
  return memory;
}
