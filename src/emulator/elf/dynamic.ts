/** What a dynamically linked file asks for. */
import { contains } from "../layout.js";
import { type ElfFile, loadsOf, PT, requireBytes, textAt, wordAt } from "./file.js";

const DT = { NULL: 0, NEEDED: 1, STRTAB: 5, STRSZ: 10, TEXTREL: 22, FLAGS: 30 } as const;
const DF_TEXTREL = 4;
const ENTRIES_MAX = 256;

export interface Linking {
  /** The path of its loader, without the first slash. */
  readonly interpreter: string | undefined;
  readonly libraries: readonly string[];
  /** The symbol versions that the file names, as in `GLIBC_2.34`. A library names those it provides. */
  readonly versions: readonly string[];
  /** The loader must patch its code, as for `ldr r0, =text` in a PIE. */
  readonly patchesCode: boolean;
}

function entriesOf(file: ElfFile): [tag: number, value: number][] {
  const header = file.headers.find(({ type }) => type === PT.DYNAMIC);
  if (!header) return [];
  requireBytes(file.bytes, header.offset + header.fileSize);
  const size = 2 * file.architecture.wordSize;
  const entries: [number, number][] = [];
  for (let at = 0; at + size <= header.fileSize && entries.length < ENTRIES_MAX; at += size) {
    const tag = wordAt(file, header.offset + at);
    if (tag === DT.NULL) break;
    entries.push([tag, wordAt(file, header.offset + at + size / 2)]);
  }
  return entries;
}

export function linkingOf(file: ElfFile): Linking {
  const entries = entriesOf(file);
  const values = new Map(entries);
  const address = values.get(DT.STRTAB) ?? -1;
  const load = loadsOf(file).find((each) => contains(each, address));
  const start = load ? address - load.address + load.offset : file.bytes.length;
  const strings = file.bytes.subarray(start, start + (values.get(DT.STRSZ) ?? 0));
  const interpreter = file.headers.find(({ type }) => type === PT.INTERP);
  return {
    interpreter: interpreter && textAt(file.bytes, interpreter.offset).replace(/^\//, ""),
    libraries: entries.flatMap(([tag, at]) => (tag === DT.NEEDED ? textAt(strings, at) : [])),
    versions:
      strings.toString("latin1").match(/(?<=\0)(GLIBC|GLIBCXX|CXXABI)_[\w.]{1,30}(?=\0)/g) ?? [],
    patchesCode: values.has(DT.TEXTREL) || ((values.get(DT.FLAGS) ?? 0) & DF_TEXTREL) !== 0,
  };
}
