/** What an instruction does with its operands, read from its disassembly. */

import type { Instruction } from "./disassembler.js";

/** These need a word's alignment, where a plain `ldr` needs none. */
const SEVERAL_WORDS =
  /^((ldr|str)d|ldm|stm|v(ldr|str|ldm|stm)(?!\S*\.16)|v?(push|pop)(?=.*,)|v(push|pop))/;
const LIST = /^v?(?:ld|st)m(db|ib)?\S* (\w+)(!)?/;
const ADDRESS =
  /\[([a-z]\w+)(?::\w+)?(?:, #?(-)?(?:(\d\w*)|(\w+)(?:, (lsl|[su]xt[wx])(?: #(\d+))?)?))?\](!)?/;
const WRITES_NO_OPERAND =
  /^(cm[pn]|tst|teq|ccm|f(c?cmp)|b(?!ic|f[ixc])|cb|tb|v?st(?!l?x|[rl]ex)|v?push|ldm|vldm|ret|msr|mcr|prfm|pld|svc)/;
const WRITES_TWO = /^(ldrd|ld(a?x|n)?p|ld[ra]exd|[su]m(ul|la)l(?=\S* r)|vmov(?=\S* r\d+, r))/;
/** AArch64's atomics. */
const WRITES_SECOND = /^(ld(add|clr|eor|set|[su]m(ax|in))|swp)\w* [wx]/;
const REGISTER = /\b([rxw]\d+|sp|lr)\b/g;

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

/** The general registers that it writes by itself. A call's callee is not counted. */
export function registersWritten({ text, kind }: Instruction): string[] {
  const operands = text.replace(/^\S+ ?/, "").split(", ");
  const count = WRITES_TWO.test(text) ? 2 : WRITES_NO_OPERAND.test(text) ? 0 : 1;
  const parts = [
    ...(WRITES_SECOND.test(text) ? operands.slice(1, 2) : operands.slice(0, count)),
    /^(pop|ldm).*?(\{.*\})/.exec(text)?.[2],
    /\[(\w+)[^\]]*\][!,]|(\w+)!/.exec(text)?.slice(1).join(" "),
    /^v?(push|pop)/.test(text) && "sp",
    /^svc/.test(text) && "r0 x0",
    kind === "call" && "lr",
  ];
  return (parts.join(" ").match(REGISTER) ?? []).map(canonicalName);
}
