/** What an instruction does with its operands, read from its disassembly. */

import type { Instruction } from "./disassembler.js";

/** These need a word's alignment, where a plain `ldr` needs none. */
const SEVERAL_WORDS =
  /^((ldr|str)d|ldm|stm|v(ldr|str|ldm|stm)(?!\S*\.16)|v?(push|pop)(?=.*,)|v(push|pop))/;
const LIST = /^v?(?:ld|st)m(db|ib)?\S* (\w+)(!)?/;
const ADDRESS =
  /\[([a-z]\w+)(?::\w+)?(?:, #?(-)?(?:(\d\w*)|(\w+)(?:, (lsl|[su]xt[wx])(?: #(\d+))?)?))?\](!)?/;
/** The register's name in `Architecture.named`: `w1` is `x1`, and `x30` is `lr`. */
export function canonicalName(register: string): string {
  const wide = register.replace(/^w(?=\d)/, "x");
  return wide === "x30" ? "lr" : wide;
}

/** Whether 32-bit ARM needs the address to be aligned to a word. */
export const needsAlignment = ({ text }: Instruction): boolean => SEVERAL_WORDS.test(text);
export const isStore = ({ text }: Instruction): boolean => /^v?(st|push)/.test(text);

export interface MemoryOperand {
  readonly base: string;
  readonly offset: number;
  readonly index?: { readonly name: string; readonly scale: number; readonly isSigned: boolean };
  /** The instruction moves the base to the address, as a push does. */
  readonly writesBack: boolean;
}

/** The address that a load or a store uses. For a list of registers, it is that of the nearest word. */
export function memoryOperandOf({ text }: Instruction): MemoryOperand | undefined {
  if (/^v?(push|pop)/.test(text)) return { base: "sp", offset: 0, writesBack: true };
  const [, mode, list, mark] = LIST.exec(text) ?? [];
  if (list) return { base: list, offset: mode === "db" ? -4 : mode ? 4 : 0, writesBack: !!mark };
  const [, base, sign, offset = "0", name, extension = "", shift = "0", bang] =
    ADDRESS.exec(text) ?? [];
  if (!base) return undefined;
  const direction = sign ? -1 : 1;
  const scale = direction * 2 ** Number(shift);
  return {
    base,
    offset: direction * Number(offset),
    index: name ? { name, scale, isSigned: extension !== "uxtw" } : undefined,
    writesBack: !!bang,
  };
}
