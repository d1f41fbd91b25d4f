/**
 * Where an instruction leads, and what it does with lr. Crash reports need this without loading the
 * disassembler, and the debugger uses it too.
 */
import { range } from "es-toolkit/math";
import { ALWAYS, guardedBy, IT_REACH, thumbSize } from "./thumb.js";

export interface Flow {
  readonly size: number;
  /** `return` goes to lr. `leave` goes anywhere else that cannot be known, or traps. */
  readonly kind: "plain" | "call" | "branch" | "return" | "leave" | "system call";
  /** Where a direct call or branch leads. It is odd for Thumb code. */
  readonly target?: number;
  readonly isConditional?: boolean;
  /** A plain instruction that may save or set lr. */
  readonly touchesLr?: boolean;
}

/** @param halfword reads the code at an offset from the instruction */
export type FlowDecoder = (address: number, halfword: (offset: number) => number) => Flow;

const [LR, PC, X30] = [14, 15, 30];

const bits = (word: number, from: number, count: number): number =>
  (word >>> from) & ((1 << count) - 1);
const signed = (value: number, count: number): number => (value << (32 - count)) >> (32 - count);
const matches = (word: number, mask: number, value: number): boolean =>
  (word & mask) >>> 0 === value;

type Effect = Omit<Flow, "size">;

function ofAarch64(address: number, word: number): Effect {
  const target = (from: number, count: number): number =>
    address + 4 * signed(bits(word, from, count), count);
  if (matches(word, 0x7c00_0000, 0x1400_0000))
    return { kind: word >>> 31 ? "call" : "branch", target: target(0, 26) };
  // b.cond and cbz, and then tbz
  if (word >>> 24 === 0x54 || matches(word, 0x7e00_0000, 0x3400_0000))
    return { kind: "branch", target: target(5, 19), isConditional: true };
  if (matches(word, 0x7e00_0000, 0x3600_0000))
    return { kind: "branch", target: target(5, 14), isConditional: true };
  // blr, and then br and ret
  if (matches(word, 0xffff_fc1f, 0xd63f_0000)) return { kind: "call" };
  if (matches(word, 0xfe00_0000, 0xd600_0000))
    return { kind: bits(word, 5, 5) === X30 ? "return" : "leave" };
  if (matches(word, 0xffe0_001f, 0xd400_0001)) return { kind: "system call" };
  if (word >>> 24 === 0xd4 || word >>> 16 === 0) return { kind: "leave" };
  const isPair = matches(word, 0x3e00_0000, 0x2800_0000);
  const isLogical = matches(word, 0x1f00_0000, 0x0a00_0000);
  const other = isPair ? 10 : isLogical ? 16 : 0;
  return { kind: "plain", touchesLr: [0, other].some((at) => bits(word, at, 5) === X30) };
}

function ofArm(address: number, word: number): Effect {
  const target = address + 8 + 4 * signed(bits(word, 0, 24), 24);
  const [condition, group, register] = [word >>> 28, bits(word, 25, 3), bits(word, 12, 4)];
  if (condition === 15)
    return group === 5
      ? { kind: "call", target: target + 2 * bits(word, 24, 1) + 1 }
      : { kind: "plain" };
  const isConditional = condition !== ALWAYS;
  if (group === 5) return { kind: bits(word, 24, 1) ? "call" : "branch", target, isConditional };
  if (bits(word, 24, 4) === 15) return { kind: "system call" };
  // blx, and then bx and mov pc
  if (matches(word, 0x0fff_fff0, 0x012f_ff30)) return { kind: "call", isConditional };
  if (matches(word, 0x0fff_fff0, 0x012f_ff10) || matches(word, 0x0fef_fff0, 0x01a0_f000))
    return { kind: bits(word, 0, 4) === LR ? "return" : "leave", isConditional };
  // ldm and stm
  if (group === 4)
    return bits(word, PC, 1)
      ? { kind: "leave", isConditional }
      : { kind: "plain", touchesLr: bits(word, LR, 1) === 1 };
  if (group > 4) return { kind: "plain" };
  const isHint = matches(word, 0x0db0_0000, 0x0120_0000);
  const isMedia = group === 3 && bits(word, 4, 1) === 1;
  if (register === PC && !isHint && !isMedia) return { kind: "leave", isConditional };
  return { kind: "plain", touchesLr: register === LR || (group === 0 && bits(word, 0, 4) === LR) };
}

function ofNarrowThumb(address: number, half: number): Effect {
  const to = (halfwords: number): number => address + 4 + 2 * halfwords;
  if (half >> 11 === 0b11100) return { kind: "branch", target: to(signed(half, 11)) };
  if (half >> 8 === 0xdf) return { kind: "system call" };
  // udf, and a pop of pc
  if (half >> 8 === 0xde || half >> 8 === 0xbd) return { kind: "leave" };
  if (half >> 12 === 0xd)
    return { kind: "branch", target: to(signed(half, 8)), isConditional: true };
  if (matches(half, 0xf500, 0xb100)) {
    const target = to((bits(half, 9, 1) << 5) | bits(half, 3, 5));
    return { kind: "branch", target, isConditional: true };
  }
  // Apart from push, only add, cmp, mov, bx and blx can name a high register.
  if (half >> 10 !== 0b010001) return { kind: "plain", touchesLr: half >> 8 === 0xb5 };
  const [source, result] = [bits(half, 3, 4), (bits(half, 7, 1) << 3) | bits(half, 0, 3)];
  if (matches(half, 0xff80, 0x4780)) return { kind: "call" };
  if (half >> 8 === 0x47 || result === PC) return { kind: source === LR ? "return" : "leave" };
  return { kind: "plain", touchesLr: source === LR || result === LR };
}

function ofThumbBranch(address: number, first: number, second: number): Effect {
  const [sign, j1, j2] = [bits(first, 10, 1), bits(second, 13, 1), bits(second, 11, 1)];
  const [isCall, staysThumb] = [bits(second, 14, 1), bits(second, 12, 1)];
  const low = bits(second, 0, 11);
  if (isCall || staysThumb) {
    const high = (sign << 2) | ((1 ^ j1 ^ sign) << 1) | (1 ^ j2 ^ sign);
    const offset = 2 * signed((high << 21) | (bits(first, 0, 10) << 11) | low, 24);
    const from = staysThumb ? address + 4 : address + 4 - (address % 4);
    return { kind: isCall ? "call" : "branch", target: from + offset };
  }
  if (bits(first, 6, 4) >= ALWAYS) return { kind: "plain" };
  const offset = signed(
    (sign << 19) | (j2 << 18) | (j1 << 17) | (bits(first, 0, 6) << 11) | low,
    20,
  );
  return { kind: "branch", target: address + 4 + 2 * offset, isConditional: true };
}

function ofWideThumb(address: number, first: number, second: number): Effect {
  if (first >> 11 === 0b11110 && second >> 15) return ofThumbBranch(address, first, second);
  const isMultiple = matches(first, 0xfe40, 0xe800);
  const isWordLoad = matches(first, 0xff70, 0xf850);
  const isTableBranch = matches(first, 0xfff0, 0xe8d0) && matches(second, 0xffe0, 0xf000);
  if (isTableBranch || (isMultiple ? second >> PC : isWordLoad && second >> 12 === PC))
    return { kind: "leave" };
  const touchesLr = isMultiple
    ? bits(second, LR, 1) === 1
    : [0, 8, 12].some((at) => bits(second, at, 4) === LR);
  return { kind: "plain", touchesLr };
}

const wordOf = (halfword: (offset: number) => number): number =>
  halfword(0) + halfword(2) * 2 ** 16;

export const aarch64Flow: FlowDecoder = (address, halfword) => ({
  size: 4,
  ...ofAarch64(address, wordOf(halfword)),
});

export const armFlow: FlowDecoder = (address, halfword) => {
  if (address % 2 === 0) return { size: 4, ...ofArm(address, wordOf(halfword)) };
  const [first, size] = [halfword(0), thumbSize(halfword(0))];
  const effect =
    size === 2 ? ofNarrowThumb(address, first) : ofWideThumb(address, first, halfword(2));
  // A branch is the last of its IT block, so up to three instructions may lie between.
  const isGuarded = range(-IT_REACH, 0, 2).some((it) =>
    guardedBy(it, halfword).some((each) => each.address === 0),
  );
  return { size, ...effect, isConditional: effect.isConditional || isGuarded };
};
