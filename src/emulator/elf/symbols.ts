import { partition } from "es-toolkit/array";
import { range } from "es-toolkit/math";
import { byAddress, type Range } from "../layout.js";
import type { Executable } from "./executable.js";
import { type ElfFile, textAt } from "./file.js";
import { type Section, sectionsOf, whileIntact } from "./sections.js";

const SHT_SYMTAB = 2;
const SHN_UNDEF = 0;
const SHN_LORESERVE = 0xff00;
const STT_FUNC = 2;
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

/** The names that an object file defines, and those that it needs from elsewhere. */
export function namesOf(file: ElfFile): { defined: string[]; needed: string[] } {
  const all = sectionsOf(file);
  const table = all.find(({ type }) => type === SHT_SYMTAB);
  const { bytes, section } = file.layout.symbol;
  if (!table) return { defined: [], needed: [] };
  const [needed, defined] = partition(
    range(bytes, table.bytes.length, bytes),
    (at) => table.bytes.readUInt16LE(at + section) === SHN_UNDEF,
  );
  const name = (at: number): string => nameIn(all, table, at);
  return { defined: defined.map(name), needed: needed.map(name) };
}

/** What ARM calls a mapping symbol, such as `$d`. It names nothing. */
export const isMark = ({ name }: ElfSymbol): boolean => name.startsWith("$");
