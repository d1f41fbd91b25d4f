import type { Executable } from "./elf.js";
import { contains } from "./layout.js";

const SECTION_HEADER_SIZE = 40;
const SYMBOL_SIZE = 16;
const SHT_SYMTAB = 2;
const SHN_LORESERVE = 0xff00;
const STT_FUNC = 2;
const NAME_MAX = 60;

function* symbols(file: Buffer): Generator<{ name: string; address: number }> {
  const section = (index: number): number => file.readUInt32LE(32) + index * SECTION_HEADER_SIZE;
  const sections = Array.from({ length: file.readUInt16LE(48) }, (_, index) => section(index));
  const table = sections.find((header) => file.readUInt32LE(header + 4) === SHT_SYMTAB);
  if (table === undefined) return;
  const names = file.readUInt32LE(section(file.readUInt32LE(table + 24)) + 16);
  const start = file.readUInt32LE(table + 16);
  for (let at = start; at < start + file.readUInt32LE(table + 20); at += SYMBOL_SIZE) {
    const type = file.readUInt8(at + 12) & 0xf;
    if (type > STT_FUNC || file.readUInt16LE(at + 14) >= SHN_LORESERVE) continue;
    const nameAt = names + file.readUInt32LE(at);
    const [name] = /^[\w.]*/.exec(file.toString("latin1", nameAt, nameAt + NAME_MAX)) ?? [];
    // Bit 0 of a function's address only says that it is Thumb code.
    if (name) yield { name, address: file.readUInt32LE(at + 4) & (type === STT_FUNC ? ~1 : ~0) };
  }
}

/** Gives an address as in `main+0x1c`, or undefined if the program is stripped or does not hold it. */
export type Symbolizer = (address: number) => string | undefined;

/** Reads the whole symbol table, so make one and use it for every address. */
export function symbolizer(executable: Executable): Symbolizer {
  const known: { name: string; address: number }[] = [];
  try {
    for (const symbol of symbols(executable.file)) known.push(symbol);
  } catch (error) {
    // Running needs no section headers, so a file with damaged ones gets this far.
    if (!(error instanceof RangeError)) throw error;
  }
  known.sort((a, b) => a.address - b.address);
  return (address: number): string | undefined => {
    const segment = executable.segments.find((candidate) => contains(candidate, address));
    const best = known.findLast((symbol) => symbol.address <= address);
    if (!segment || !best || best.address < segment.address) return undefined;
    const offset = address - best.address;
    return offset === 0 ? best.name : `${best.name}+0x${offset.toString(16)}`;
  };
}
