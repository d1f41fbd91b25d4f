/** The line table that `-g` adds, in DWARF 2 to 5. */
import { posix } from "node:path";
import { byAddress, type Range } from "../layout.js";
import type { Executable } from "./executable.js";
import { debugSection, whileIntact } from "./sections.js";

const LNS = {
  EXTENDED: 0,
  COPY: 1,
  ADVANCE_PC: 2,
  ADVANCE_LINE: 3,
  SET_FILE: 4,
  CONST_ADD_PC: 8,
  FIXED_ADVANCE_PC: 9,
} as const;
const LNE = { END_SEQUENCE: 1, SET_ADDRESS: 2 } as const;
const LNCT = { PATH: 1, DIRECTORY_INDEX: 2 } as const;
const FORM = { STRING: 0x08, DATA16: 0x1e, LINE_STRP: 0x1f, UDATA: 0x0f } as const;
const PATH_MAX = 300;

/** The instructions that one line of source became. */
export interface SourceLine extends Range {
  readonly path: string;
  readonly line: number;
}

/** Throws a RangeError at the end of its bytes. */
class Bytes {
  constructor(
    private readonly bytes: Buffer,
    private at = 0,
  ) {}

  get isEmpty(): boolean {
    return this.at >= this.bytes.length;
  }

  take(size: number): Bytes {
    this.at += size;
    return new Bytes(this.bytes.subarray(this.at - size, this.at));
  }

  fixed(size: number): number {
    this.at += size;
    return this.bytes.readUIntLE(this.at - size, size);
  }

  /** LEB128: seven bits a byte, the lowest first. */
  number(hasSign = false): number {
    for (let value = 0, scale = 1; ; scale *= 0x80) {
      const byte = this.fixed(1);
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return hasSign && byte & 0x40 ? value - scale * 0x80 : value;
    }
  }

  text(): string {
    const text = this.bytes.subarray(this.at, this.at + PATH_MAX);
    const end = text.indexOf(0);
    if (end < 0) throw new RangeError("A path has no end.");
    this.at += end + 1;
    return text.toString("utf8", 0, end);
  }
}

interface Entry {
  path: string;
  folder: number;
}

/** From version 5, a list of folders or files first says which fields it has. */
function describedEntries(header: Bytes, strings: Buffer): Entry[] {
  const fields = Array.from({ length: header.fixed(1) }, () => [header.number(), header.number()]);
  const entries: Entry[] = [];
  for (let left = header.number(); left > 0 && fields.length > 0 && !header.isEmpty; left--) {
    const entry = { path: "", folder: 0 };
    for (const [content, form] of fields) {
      let value: string | number = 0;
      if (form === FORM.STRING) value = header.text();
      else if (form === FORM.LINE_STRP) value = new Bytes(strings, header.fixed(4)).text();
      else if (form === FORM.UDATA) value = header.number();
      else if (form === FORM.DATA16) header.take(16);
      else throw new RangeError("A field is of an unknown form.");
      if (content === LNCT.PATH) entry.path = String(value);
      if (content === LNCT.DIRECTORY_INDEX) entry.folder = Number(value);
    }
    entries.push(entry);
  }
  return entries;
}

/** Before version 5, the lists count from 1, and each ends with an empty name. */
function plainEntries(header: Bytes, numbers: number): Entry[] {
  const entries = [{ path: "", folder: 0 }];
  for (let path = header.text(); path; path = header.text()) {
    const [folder = 0] = Array.from({ length: numbers }, () => header.number());
    entries.push({ path, folder });
  }
  return entries;
}

function pathsIn(header: Bytes, version: number, strings: Buffer): string[] {
  const [folders = [], files = []] = [0, 3].map((numbers) =>
    version >= 5 ? describedEntries(header, strings) : plainEntries(header, numbers),
  );
  return files.map(({ path, folder }) => posix.join(folders[folder]?.path ?? "", path));
}

/** Runs one source file's line-number program. Each row covers the addresses up to the next row. */
function* linesOfUnit(unit: Bytes, strings: Buffer, base: number): Generator<SourceLine> {
  const version = unit.fixed(2);
  if (version >= 5) unit.take(2);
  const header = unit.take(unit.fixed(4));
  const instructionSize = header.fixed(1);
  header.take(version >= 4 ? 2 : 1);
  const lineBase = (header.fixed(1) << 24) >> 24;
  const [lineRange, firstSpecial] = [header.fixed(1), header.fixed(1)];
  const operands = Array.from({ length: firstSpecial - 1 }, () => header.fixed(1));
  const paths = pathsIn(header, version, strings);
  const bytesOf = (special: number): number =>
    instructionSize * Math.floor((special - firstSpecial) / lineRange);

  let [address, file, line] = [0, 1, 1];
  let open: Omit<SourceLine, "size"> | undefined;
  while (!unit.isEmpty) {
    const opcode = unit.fixed(1);
    let [addsRow, ends] = [opcode === LNS.COPY, false];
    if (opcode >= firstSpecial) {
      address += bytesOf(opcode);
      line += lineBase + ((opcode - firstSpecial) % lineRange);
      addsRow = true;
    } else if (opcode === LNS.EXTENDED) {
      const extended = unit.take(unit.number());
      const kind = extended.fixed(1);
      if (kind === LNE.SET_ADDRESS) address = base + extended.fixed(4);
      ends = kind === LNE.END_SEQUENCE;
    } else if (opcode === LNS.ADVANCE_PC) address += instructionSize * unit.number();
    else if (opcode === LNS.ADVANCE_LINE) line += unit.number(true);
    else if (opcode === LNS.SET_FILE) file = unit.number();
    else if (opcode === LNS.CONST_ADD_PC) address += bytesOf(0xff);
    else if (opcode === LNS.FIXED_ADVANCE_PC) address += unit.fixed(2);
    else for (let left = operands[opcode - 1] ?? 0; left > 0; left--) unit.number();

    if (!addsRow && !ends) continue;
    if (open && address > open.address && open.line > 0 && Number.isSafeInteger(open.line))
      yield { ...open, size: address - open.address };
    open = ends ? undefined : { address, path: paths[file] ?? "", line };
    if (ends) [address, file, line] = [0, 1, 1];
  }
}

function* lines({ file, base }: Executable): Generator<SourceLine> {
  const table = new Bytes(debugSection(file, "line"));
  const strings = debugSection(file, "line_str");
  while (!table.isEmpty) yield* linesOfUnit(table.take(table.fixed(4)), strings, base);
}

/** In the order of their addresses. */
export const sourceLinesOf = (executable: Executable): SourceLine[] =>
  whileIntact(lines(executable)).sort(byAddress);
