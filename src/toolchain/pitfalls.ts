/** Mistakes that the GNU tools let pass. */

import { readElf } from "../emulator/elf/file.js";
import { symbolsOf } from "../emulator/elf/symbols.js";
import type { Diagnostic } from "./diagnostics.js";
import { asPlace, type Line, linesOf, type Sources } from "./lines.js";

const LABELS = /^(\s*[\w.$]+:)*\s*/;
const ODD_DATA = /^\.(asci[iz]|string|byte|[hs]word|short|space|skip|zero)\b/i;
/** A label before one of these names data, or the end of a section. */
const NOT_OF_CODE =
  /^\.(word|long|int|[xd]word|quad|float|double|d[sc]|fill|\dbyte|incbin|text|data|bss|section)\b/i;
const INSTRUCTION = /^(?!define\()[a-z]\w*\b(?!\s*=|\s+\.req)/i;

/** A semicolon that is set apart like a comment's, and has a statement after it. */
export function semicolonWarnings(sources: Sources): Diagnostic[] {
  return linesOf(sources)
    .filter(({ code }) => /(^|\s);\s*[\w.]/.test(code) && !/^\s*#/.test(code))
    .map((line) => ({ message: "", isError: false, place: asPlace(line), hint: "semicolon" }));
}

/** The labels that stand between bytes of data and an instruction. */
function labelsAfterData(sources: Sources): { name: string; line: Line }[] {
  const found: { name: string; line: Line }[] = [];
  let waiting: typeof found | undefined;
  for (const line of linesOf(sources)) {
    const [labels = ""] = LABELS.exec(line.code) ?? [];
    const statement = line.code.slice(labels.length);
    waiting?.push(...(labels.match(/[\w.$]+/g) ?? []).map((name) => ({ name, line })));
    if (ODD_DATA.test(statement)) waiting = [];
    else if (INSTRUCTION.test(statement)) {
      found.push(...(waiting ?? []));
      waiting = undefined;
    } else if (NOT_OF_CODE.test(statement)) waiting &&= [];
  }
  return found;
}

/** A branch to such a label runs other instructions than were written. */
export function unalignedLabel(sources: Sources, executable: Buffer): Diagnostic | undefined {
  const labels = labelsAfterData(sources);
  if (labels.length === 0) return undefined;
  const symbols = symbolsOf({ file: readElf(executable), base: 0 });
  const thumbStarts = symbols.filter(({ name }) => name === "$t").map(({ address }) => address);
  const unaligned = new Set(
    symbols
      .filter(({ address }) => address % (thumbStarts.includes(address) ? 2 : 4) !== 0)
      .map(({ name }) => name),
  );
  const line = labels.find(({ name }) => unaligned.has(name))?.line;
  return line && { message: "", isError: true, place: asPlace(line), hint: "unaligned" };
}
