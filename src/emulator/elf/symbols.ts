import { contains } from "../layout.js";
import type { Executable } from "./executable.js";
import { wordAt } from "./file.js";

const SHT_SYMTAB = 2;
const SHN_UNDEF = 0;
const SHN_LORESERVE = 0xff00;
const STT_FUNC = 2;
const NAME_MAX = 60;

function* symbols({ file, base }: Executable): Generator<{ name: string; address: number }> {
  const { bytes } = file;
  const { header, section, symbol } = file.layout;
  const sectionAt = (index: number): number => wordAt(file, header.shoff) + index * section.bytes;
  const sections = Array.from({ length: bytes.readUInt16LE(header.shnum) }, (_, index) =>
    sectionAt(index),
  );
  const table = sections.find((at) => bytes.readUInt32LE(at + 4) === SHT_SYMTAB);
  if (table === undefined) return;
  const names = wordAt(file, sectionAt(bytes.readUInt32LE(table + section.link)) + section.offset);
  const start = wordAt(file, table + section.offset);
  for (let at = start; at < start + wordAt(file, table + section.size); at += symbol.bytes) {
    const type = bytes.readUInt8(at + symbol.info) & 0xf;
    const home = bytes.readUInt16LE(at + symbol.section);
    if (type > STT_FUNC || home === SHN_UNDEF || home >= SHN_LORESERVE) continue;
    const nameAt = names + bytes.readUInt32LE(at);
    const [name] = /^[\w.]*/.exec(bytes.toString("latin1", nameAt, nameAt + NAME_MAX)) ?? [];
    // Bit 0 of a function's address only says that it is Thumb code.
    const address = bytes.readUInt32LE(at + symbol.value) & (type === STT_FUNC ? ~1 : ~0);
    if (name) yield { name, address: base + address };
  }
}

/** Gives an address as in `main+0x1c`, or undefined if the program is stripped or does not hold it. */
export type Symbolizer = (address: number) => string | undefined;

/** Reads the whole symbol table, so make one and use it for every address. */
export function symbolizer(executable: Executable): Symbolizer {
  const known: { name: string; address: number }[] = [];
  try {
    for (const symbol of symbols(executable)) known.push(symbol);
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
