import { range } from "es-toolkit/math";
import { byAddress, type Range } from "../layout.js";
import type { Executable } from "./executable.js";
import { type ElfFile, textAt } from "./file.js";
import { type Section, sectionsOf, whileIntact } from "./sections.js";

const SHT_SYMTAB = 2;
const SHN_UNDEF = 0;
const SHN_LORESERVE = 0xff00;
const STB_LOCAL = 0;
export const STT_FUNC = 2;
const NAME_MAX = 60;

export interface ElfSymbol extends Range {
  /** `$d` marks data among code, and `$a`, `$t` and `$x` mark code. */
  readonly name: string;
  readonly isFunction: boolean;
}

function nameIn(all: readonly Section[], table: Section, at: number): string {
  const name = textAt(all[table.link]?.bytes ?? Buffer.alloc(0), table.bytes.readUInt32LE(at));
  return /^\$?[\w.]*/.exec(name.slice(0, NAME_MAX))?.[0] ?? "";
}

function* defined({ layout: { symbol } }: ElfFile, all: readonly Section[]): Generator<ElfSymbol> {
  const table = all.find(({ type }) => type === SHT_SYMTAB);
  if (!table) return;
  const { bytes } = table;
  for (let at = 0; at < bytes.length; at += symbol.bytes) {
    const type = bytes.readUInt8(at + symbol.info) & 0xf;
    const home = bytes.readUInt16LE(at + symbol.section);
    if (type > STT_FUNC || home === SHN_UNDEF || home >= SHN_LORESERVE) continue;
    const isFunction = type === STT_FUNC;
    yield {
      name: nameIn(all, table, at),
      // Bit 0 of a function's address only says that it is Thumb code.
      address: bytes.readUInt32LE(at + symbol.value) & (isFunction ? ~1 : ~0),
      size: bytes.readUInt32LE(at + symbol.size),
      isFunction,
    };
  }
}

/** A dynamic program calls `printf` through a stub, which has no symbol. The stubs are in the order of their relocations. */
function* stubs({ architecture, layout }: ElfFile, all: readonly Section[]): Generator<ElfSymbol> {
  const code = all.find(({ name }) => name === ".plt");
  const relocations = all.find(({ name }) => name === ".rel.plt" || name === ".rela.plt");
  const table = relocations && all[relocations.link];
  if (!code || !table) return;
  const { wordSize, beginsStub } = architecture;
  const entrySize = wordSize * (relocations.name === ".rel.plt" ? 2 : 3);
  let entry = relocations.bytes.length;
  for (let at = code.bytes.length - 4; at >= 0 && entry > 0; at -= 4) {
    if (!beginsStub(code.bytes.readUInt32LE(at))) continue;
    entry -= entrySize;
    // The symbol's number is the upper part of the entry's second word.
    const number =
      wordSize === 4
        ? relocations.bytes.readUIntLE(entry + 5, 3)
        : relocations.bytes.readUInt32LE(entry + 12);
    const name = nameIn(all, table, number * layout.symbol.bytes);
    yield { name, address: code.address + at, size: 0, isFunction: true };
  }
}

/** In the order of their addresses. It reads the whole table, so keep the result. */
export function symbolsOf({ file, base }: Pick<Executable, "file" | "base">): ElfSymbol[] {
  const all = sectionsOf(file);
  return [...whileIntact(defined(file, all)), ...whileIntact(stubs(file, all))]
    .filter(({ name }) => name)
    .map((symbol) => ({ ...symbol, address: base + symbol.address }))
    .sort(byAddress);
}

/** An entry of an object file's table of symbols. */
export interface ObjectSymbol {
  readonly name: string;
  /** Its section's number, or 0 if the object needs it from elsewhere. */
  readonly section: number;
  readonly offset: number;
  readonly isGlobal: boolean;
  /** The entry's own bytes within the file. */
  readonly entry: Buffer;
}

export function objectSymbolsOf(file: ElfFile): ObjectSymbol[] {
  const all = sectionsOf(file);
  const table = all.find(({ type }) => type === SHT_SYMTAB);
  const { bytes, section, value, info } = file.layout.symbol;
  if (!table) return [];
  return range(bytes, table.bytes.length, bytes).map((at) => {
    const entry = table.bytes.subarray(at, at + bytes);
    return {
      name: nameIn(all, table, at),
      section: entry.readUInt16LE(section),
      offset: entry.readUInt32LE(value),
      isGlobal: entry.readUInt8(info) >> 4 !== STB_LOCAL,
      entry,
    };
  });
}

/** What ARM calls a mapping symbol, such as `$d`. It names nothing. */
export const isMark = ({ name }: { name: string }): boolean => name.startsWith("$");
