import { inflateSync } from "node:zlib";
import type { Range } from "../layout.js";
import { MiB } from "../limits.js";
import { type ElfFile, textAt, wordAt } from "./file.js";

const SHF_COMPRESSED = 0x800;
/** In the older form, a `.zdebug` section begins with "ZLIB" and its size. */
const ZDEBUG_HEADER_BYTES = 12;
/** Several times the line table of a large static program. */
const INFLATED_MAX = 4 * MiB;

export interface Section extends Range {
  readonly name: string;
  readonly type: number;
  readonly flags: number;
  /** The index of the section that this one refers to, such as a symbol table's names. */
  readonly link: number;
  readonly bytes: Buffer;
}

/** Keeps the items read before any damage, since a file with damaged sections can still run. */
export function whileIntact<Item>(items: Iterable<Item>): Item[] {
  const intact: Item[] = [];
  try {
    for (const item of items) intact.push(item);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return intact;
}

function* sections(file: ElfFile): Generator<Section> {
  const { bytes } = file;
  const { header, section } = file.layout;
  const headerOf = (index: number): number => wordAt(file, header.shoff) + index * section.bytes;
  const contentsOf = (at: number): Buffer =>
    bytes.subarray(wordAt(file, at + section.offset)).subarray(0, wordAt(file, at + section.size));
  const names = contentsOf(headerOf(bytes.readUInt16LE(header.shstrndx)));
  for (let index = 0; index < bytes.readUInt16LE(header.shnum); index++) {
    const at = headerOf(index);
    yield {
      name: textAt(names, bytes.readUInt32LE(at)),
      type: bytes.readUInt32LE(at + 4),
      flags: bytes.readUInt32LE(at + section.flags),
      address: wordAt(file, at + section.address),
      size: wordAt(file, at + section.size),
      link: bytes.readUInt32LE(at + section.link),
      bytes: contentsOf(at),
    };
  }
}

export const sectionsOf = (file: ElfFile): Section[] => whileIntact(sections(file));

/** The contents of `.debug_<kind>`, inflated if `-gz` compressed them. Empty if they cannot be read. */
export function debugSection(file: ElfFile, kind: string): Buffer {
  const [usual, older] = [`.debug_${kind}`, `.zdebug_${kind}`];
  const section = sectionsOf(file).find(({ name }) => name === usual || name === older);
  if (!section) return Buffer.alloc(0);
  const { name, flags, bytes } = section;
  if (name === usual && !(flags & SHF_COMPRESSED)) return bytes;
  const start = name === usual ? file.layout.compression.bytes : ZDEBUG_HEADER_BYTES;
  try {
    return inflateSync(bytes.subarray(start), { maxOutputLength: INFLATED_MAX });
  } catch {
    // It is damaged, too large, or compressed with zstd. The program can still run.
    return Buffer.alloc(0);
  }
}
