/**
 * What an instruction counts for against the judge's limits, so that a count bounds the time.
 * A plain one takes about 0.2 µs under the judge's hook. A store adds up to 0.1 µs a byte.
 */

import type { Instruction } from "../../../emulator/debug/disassembler.js";
import { isStore } from "../../../emulator/debug/operands.js";

const BYTES_A_UNIT = 4;
const REGISTER_BYTES: Readonly<Record<string, number>> = { q: 16, v: 16, x: 8, d: 8 };

/** The first row that matches gives the cost. */
const COSTS: readonly (readonly [RegExp, number])[] = [
  [/^mrs .*rndr/, 32],
  // Any other read of a system register calls back into JavaScript too
  [/^mrs x/, 12],
  // Floating point that the engine works out in software, and what the disassembler does not know
  [/^(f|[su]cvtf).* v\d|^v\S*\.f\d+\S* q|^[fv](div|sqrt)|^$/, 8],
  // Atomics, interleaved loads, hashes, caches and system registers
  [/^(cas|swp|(ld|st)(add|clr|eor|set|[su]m(ax|in))|v?ld[234]|sha|sm[34]|dc |v?m[sr][rs] |mcr)/, 4],
];

function bytesStoredBy(text: string): number {
  const stored = /\{(.*)\}/.exec(text)?.[1] ?? text.replace(/^\S+|\[.*/g, "");
  const kinds = stored.match(/(?<![\w.[])[a-z]/g) ?? [];
  return kinds.reduce((sum, kind) => sum + (REGISTER_BYTES[kind] ?? BYTES_A_UNIT), 0);
}

export function costOf(instruction: Instruction): number {
  const { text } = instruction;
  const listed = COSTS.find(([pattern]) => pattern.test(text))?.[1];
  return listed ?? 1 + (isStore(instruction) ? bytesStoredBy(text) / BYTES_A_UNIT : 0);
}
