/** The registers and flags that an instruction writes, read from its disassembly. */

import type { Architecture } from "../arch/architecture.js";
import type { Instruction } from "./disassembler.js";
import { FLAGS, partsOf } from "./register-names.js";

const WRITES_NO_OPERAND =
  /^((cm[pn]|tst|teq|ccm[pn]|fc?cmpe?|vcmp|b(?!ic|f[ixcm]|sl |i[ft] )|cbn?z|tb[bhnz]|ret|v?msr|mcr|prfu?m|pl[di]|svc|v?push|v?ldm|[di]c |sys )|v?st(?!l?x|[rl]ex))/;
const WRITES_TWO =
  /^(ldrd|ld(a?x|n)?p|ld[ra]exd|(umaal|[su]m(ul|la|ls)l)(?=\S* l?r)|v(swp|trn|zip|uzp)|vmov(?=\S* (r\d+|lr), (r\d+|lr), |\S* s\d+, s\d+, ))/;
/** AArch64's atomics. */
const WRITES_SECOND = /^(ld(add|clr|eor|set|[su]m(ax|in))|swp)\w* [wx]/;
/** Such as `xtn2`, which keeps the lower half of its vector. */
const WRITES_UPPER = /^(?!trn)\w+n2 /;
const LOADS_LIST = /^v?(pop|ldm)/;
const WRITES_BACK = /\[(\w+)[^\]]*\](?:!|, (?!\[))|(\w+)!/;
const OPERAND = /(\{.*?\}|[^,{ ][^,[]*)(\[\d+\])?/g;

const CONDITION = "(eq|ne|[ch]s|cc|lo|mi|pl|v[sc]|hi|l[ste]|g[et])?";
const setting = (names: string): RegExp => new RegExp(`^(${names})${CONDITION}(\\.w)? `);
const ARITHMETIC = setting("cm[pn]|ccm[pn]|fc?cmpe?|(ad[dc]|sub|sbc|rs[bc]|neg|ngc)s");
const LOGICAL = setting(
  "tst|teq|(and|or[rn]|eor|bic|mov|mvn|mul|mla|[su]m(ul|la)l|ls[lr]|asr|ror|rrx)s",
);
const SHIFTS = /\b(ls[lr]|asr|ror|rrx)/;
const TO_FLAGS = /^v?m(sr|rs)\S* (nzcv|[ac]psr(_nzcv|_f|,))/i;

/** An immediate of more than a byte is rotated, unless it is one of Thumb's repeated bytes. */
function hasRotatedImmediate(text: string): boolean {
  const [, minus, digits = "0"] = /#(-)?(\w+)$/.exec(text) ?? [];
  const value = ((minus ? -1 : 1) * Number(digits)) >>> 0;
  return value > 0xff && value >>> 16 !== (value & 0xffff);
}

/** @param isInBlock in an IT block, where a 16-bit instruction that reads as `adds` is an `add` */
function flagsWritten({ text, size }: Instruction, is64Bit: boolean, isInBlock: boolean): string[] {
  if (isInBlock && size === 2 && !/^(cm[pn]|tst)/.test(text)) return [];
  if (ARITHMETIC.test(text) || TO_FLAGS.test(text)) return [...FLAGS];
  if (!LOGICAL.test(text)) return [];
  return FLAGS.slice(0, is64Bit ? 4 : SHIFTS.test(text) || hasRotatedImmediate(text) ? 3 : 2);
}

/** @param operand as in `r0`, `{d0, d1}`, `d0[1]` or `v0.s[1]` */
function partsOfOperand(architecture: Architecture, text: string, operand: string): string[] {
  const lane = /\[(\d+)\]/.exec(operand)?.[1];
  const [, bits, letter = ""] = /^\S+\.\D?(\d+) |\.([bhsd])\b/.exec(text) ?? [];
  const bytes = bits ? Number(bits) / 8 : 2 ** "bhsd".indexOf(letter);
  return (operand.match(/(?<![.\w])[a-z]\w+/g) ?? []).flatMap((name) => {
    // On AArch64, writing any of a vector's names clears the rest of it.
    const whole = architecture.wordSize === 8 ? name.replace(/^[bhsd](?=\d)/, "v") : name;
    const parts = partsOf(architecture, whole);
    if (WRITES_UPPER.test(text)) return parts.slice(2);
    const first = Math.floor((Number(lane) * bytes) / 4);
    return lane ? parts.slice(first, first + Math.ceil(bytes / 4)) : parts;
  });
}

/** The parts that it writes by itself, if its condition holds. A call's callee is not counted. */
export function partsWritten(
  architecture: Architecture,
  instruction: Instruction,
  isInBlock = false,
): string[] {
  const { text, kind } = instruction;
  const operands = text.replace(/^\S+ ?/, "").match(OPERAND) ?? [];
  const count = WRITES_TWO.test(text) ? 2 : WRITES_NO_OPERAND.test(text) ? 0 : 1;
  const named = [
    ...(WRITES_SECOND.test(text) ? operands.slice(1, 2) : operands.slice(0, count)),
    ...(LOADS_LIST.test(text) ? operands.slice(-1) : []),
  ];
  const implied = [
    WRITES_BACK.exec(text)?.slice(1).join(""),
    /^v?(push|pop)/.test(text) && "sp",
    kind === "system call" && (architecture.wordSize === 8 ? "x0" : "r0"),
    kind === "call" && "lr",
  ];
  return [
    ...named.flatMap((operand) => partsOfOperand(architecture, text, operand)),
    ...implied.flatMap((name) => (name ? partsOf(architecture, name) : [])),
    ...flagsWritten(instruction, architecture.wordSize === 8, isInBlock),
  ];
}
