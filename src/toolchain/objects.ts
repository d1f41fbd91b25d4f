/** What object files define and need. */

import { difference, groupBy, partition, sortBy, uniq } from "es-toolkit/array";
import { readObject } from "../emulator/elf/file.js";
import { isMark, type ObjectSymbol, objectSymbolsOf, STT_FUNC } from "../emulator/elf/symbols.js";

/** `defined` has local names too, which no other object can use. */
export function namesIn(
  objects: readonly Buffer[],
): Record<"defined" | "exported" | "needed", string[]> {
  const symbols = objects.flatMap((object) => objectSymbolsOf(readObject(object)));
  const [own, wanted] = partition(symbols, ({ section }) => section !== 0);
  const namesOf = (some: readonly ObjectSymbol[]): string[] => uniq(some.map(({ name }) => name));
  const exported = namesOf(own.filter(({ isGlobal }) => isGlobal));
  return { defined: namesOf(own), exported, needed: difference(namesOf(wanted), exported) };
}

/**
 * Marks each global label of 32-bit code as a function, as `.type` and `.thumb_func` would. Only
 * then does the linker enter it in its own instruction set.
 */
export function markFunctions(object: Buffer): void {
  const file = readObject(object);
  if (file.architecture.name !== "arm") return;
  const { info, value } = file.layout.symbol;
  const symbols = objectSymbolsOf(file);
  const marks = groupBy(sortBy(symbols.filter(isMark), ["offset"]), ({ section }) => section);
  for (const { section, offset, isGlobal, entry } of symbols) {
    if (!isGlobal || entry.readUInt8(info) & 0xf) continue;
    const kind = marks[section]?.findLast((mark) => mark.offset <= offset)?.name.charAt(1);
    if (kind !== "a" && kind !== "t") continue;
    entry.writeUInt8(entry.readUInt8(info) | STT_FUNC, info);
    entry.writeUInt32LE(offset | Number(kind === "t"), value);
  }
}
