import { createHash } from "node:crypto";
import {
  byAddress,
  contains,
  endOf,
  hex,
  IMAGE_LIMIT,
  PAGE,
  PIE_BASE,
  pageDown,
  pageUp,
  type Range,
  totalSize,
} from "../layout.js";
import { MEMORY_MAX, MiB } from "../limits.js";
import { PROT } from "../unicorn.js";
import { type Linking, linkingOf } from "./dynamic.js";
import {
  type ElfFile,
  ET,
  loadsOf,
  PF,
  type ProgramHeader,
  readElf,
  refuse,
  requireBytes,
  wordAt,
} from "./file.js";

/** Whole pages with one protection, and the file's bytes that they start with. */
export interface Segment extends Range {
  readonly protection: number;
  readonly contents: readonly { address: number; bytes: Uint8Array }[];
}

export interface Executable {
  readonly hash: string;
  readonly file: ElfFile;
  readonly linking: Linking;
  /** What has been added to every address in the file. */
  readonly base: number;
  readonly entry: number;
  readonly segments: readonly Segment[];
  /** Where the heap begins. */
  readonly end: number;
  /** Where the program headers are in memory. libc finds its thread-local data through them. */
  readonly headersAt: number;
}

export function protectionOf({ flags }: ProgramHeader): number {
  return PROT.READ | (flags & PF.W ? PROT.WRITE : 0) | (flags & PF.X ? PROT.EXEC : 0);
}

function toSegment(file: Buffer, load: ProgramHeader): Segment {
  const where = `The segment at ${hex(load.address)}`;
  if (load.fileSize > 0) requireBytes(file, load.offset + load.fileSize);
  if (load.fileSize > load.size) refuse(`${where} is damaged.`);
  if (load.address < PAGE || endOf(load) > IMAGE_LIMIT) {
    refuse(`${where} lies outside ${hex(PAGE)} to ${hex(IMAGE_LIMIT)}.`, "Link it for Linux");
  }
  if (load.flags & PF.W && load.flags & PF.X) {
    refuse(`${where} is both writable and executable.`, "Keep code in .text, and link without -N");
  }
  const address = pageDown(load.address);
  const bytes = file.subarray(load.offset, load.offset + load.fileSize);
  return {
    address,
    size: pageUp(endOf(load)) - address,
    protection: protectionOf(load),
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

/** Reads an ARM Linux executable, or throws an ExecutableError. */
export function loadExecutable(bytes: Uint8Array): Executable {
  const file = readElf(bytes);
  const base = file.type === ET.DYN ? PIE_BASE : 0;
  const loads = loadsOf(file).map((load) => ({ ...load, address: base + load.address }));
  const segments = joinOverlapping(loads.map((load) => toSegment(file.bytes, load)));
  if (totalSize(segments) > MEMORY_MAX) {
    refuse(
      `Its code and variables take over ${MEMORY_MAX / MiB} MiB.`,
      "Make them smaller",
      ", and build it again",
    );
  }
  const entry = base + file.entry;
  if (!codeSegmentsOf({ segments }).some((segment) => contains(segment, entry))) {
    refuse(
      `Its entry point, ${hex(entry)}, is not in its code.`,
      "Put .text before _start",
      ", and build it again",
    );
  }
  const first = loads[0] as ProgramHeader;
  return {
    hash: createHash("sha256").update(bytes).digest("hex"),
    file,
    linking: linkingOf(file),
    base,
    entry,
    segments,
    end: Math.max(...segments.map(endOf)),
    headersAt: (first.address - first.offset + wordAt(file, file.layout.header.phoff)) >>> 0,
  };
}

/** Copies in those of the contents that fall within `memory`, which begins at that address. */
export function fill(memory: Buffer, start: number, contents: Segment["contents"]): Buffer {
  for (const { address, bytes } of contents) {
    const at = address - start;
    if (at < memory.length)
      memory.set(bytes.subarray(Math.max(-at, 0), memory.length - at), Math.max(at, 0));
  }
  return memory;
}

/** What a segment holds before the program's first instruction. */
export const initialBytes = ({ address, size, contents }: Segment): Buffer =>
  fill(Buffer.alloc(size), address, contents);

/** Whether all of the executable's processes share this segment. Other segments are copied for each. */
export function isShared({ linking }: Executable, { protection }: Segment): boolean {
  return !(protection & PROT.WRITE) && !linking.patchesCode;
}

export function sharedSegmentsOf(executable: Executable): Segment[] {
  return executable.segments.filter((segment) => isShared(executable, segment));
}

export function codeSegmentsOf({ segments }: Pick<Executable, "segments">): Segment[] {
  return segments.filter(({ protection }) => protection & PROT.EXEC);
}

/** As many of the bytes as the file has. */
export function bytesAt({ segments }: Executable, address: number, size: number): Buffer {
  const holder = segments
    .flatMap(({ contents }) => contents)
    .find((each) => contains({ address: each.address, size: each.bytes.length }, address));
  return Buffer.from(holder?.bytes.subarray(address - holder.address).subarray(0, size) ?? []);
}
