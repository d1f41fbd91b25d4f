/**
 * Registers by the names that sources and the disassembler use. Names overlap, as `s1`, `d0` and `q0`
 * do, so each stands for a list of parts: a general register, a flag, or a word such as `d0:1`.
 */

import { range } from "es-toolkit/math";
import { type Architecture, readRegister } from "../arch/architecture.js";
import type { Unicorn } from "../unicorn.js";

export const FLAGS: readonly string[] = [..."NZCV"];
const ALL_FLAGS = /^([ac]psr\w*|nzcv|flags)$/;
const WORD_OF_FLOAT = /^d(\d+):(\d)$/;

const numbered = (letter: string, first: number, count: number): [string, string][] =>
  range(count).map((index) => [`${letter}${index + 1}`, `r${first + index}`]);

const OTHER_NAMES: Record<Architecture["name"], ReadonlyMap<string, string>> = {
  arm: new Map([
    ...numbered("a", 0, 4),
    ...numbered("v", 4, 8),
    ...Object.entries({ sb: "r9", sl: "r10", fp: "r11", ip: "r12" }),
    ...Object.entries({ r13: "sp", r14: "lr", r15: "pc" }),
  ]),
  aarch64: new Map(Object.entries({ fp: "x29", x30: "lr", ip0: "x16", ip1: "x17", wsp: "sp" })),
};

/** The name in `Architecture.named` of a general register that is written as `w1`, `sl` or `X30`. */
export function generalName({ name: set, named }: Architecture, typed: string): string | undefined {
  const wide = typed.toLowerCase().replace(/^w(?=\d)/, "x");
  const name = OTHER_NAMES[set].get(wide) ?? wide;
  return Object.hasOwn(named, name) && name !== "cpsr" ? name : undefined;
}

/** The parts of a floating-point register, from its lowest word up. */
function floatParts({ name: set }: Architecture, name: string): string[] {
  const [, letter = "", digits] = /^([bhsdqv])(\d\d?)$/.exec(name) ?? [];
  const [number, size] = [Number(digits), { d: 2, q: 4, v: 4 }[letter] ?? 1];
  if (set === "aarch64") return number < 32 ? range(size).map((word) => `d${number}:${word}`) : [];
  if (!/[sdq]/.test(letter) || number >= (letter === "q" ? 16 : 32)) return [];
  return range(number * size, (number + 1) * size).map((word) => `d${word >> 1}:${word & 1}`);
}

/** Empty if no register has that name. */
export function partsOf(architecture: Architecture, typed: string): string[] {
  const [name, general] = [typed.toLowerCase(), generalName(architecture, typed)];
  if (general) return [general];
  if (ALL_FLAGS.test(name)) return [...FLAGS];
  return FLAGS.includes(name.toUpperCase()) ? [name.toUpperCase()] : floatParts(architecture, name);
}

/** As in `r4`, `Z` or `d0`. */
export const registerOf = (part: string): string => part.replace(/:.*/, "");

/** The upper half of an AArch64 vector reads as 0. */
export function readPart(architecture: Architecture, cpu: Unicorn, part: string): bigint {
  if (FLAGS.includes(part))
    return BigInt((architecture.flags(cpu) >> (3 - FLAGS.indexOf(part))) & 1);
  const [, index, word = ""] = WORD_OF_FLOAT.exec(part) ?? [];
  if (!index) return readRegister(architecture, cpu, part);
  return BigInt.asUintN(32, architecture.float(cpu, Number(index)) >> (32n * BigInt(word)));
}

/** Whether a function must give it back as it found it. */
export function isPreserved({ calleeSaved }: Architecture, part: string): boolean {
  return part === "sp" || calleeSaved.includes(part) || /^d([89]|1[0-5]):[01]$/.test(part);
}
