/**
 * Thumb's IT blocks. Their state is a byte of CPSR: the next instruction's condition, and below it
 * a mask whose lowest set bit says how many instructions are left.
 */

import { dropWhile } from "es-toolkit/array";
import { readOrZeros, type Unicorn } from "../unicorn.js";

const IT_BITS = 0x0600_fc00;
/** The most bytes from an IT to the last of its four instructions. */
export const IT_REACH = 14;

/** The condition that always holds. */
export const ALWAYS = 14;

export const withoutThumbBit = (address: number): number => address - (address % 2);

export const itStateOf = (cpsr: number): number => ((cpsr >>> 8) & 0xfc) | ((cpsr >>> 25) & 3);

export const withItState = (cpsr: number, state: number): number =>
  (cpsr & ~IT_BITS) | ((state & 0xfc) << 8) | ((state & 3) << 25);

export const isInItBlock = (state: number): boolean => (state & 0xf) !== 0;

export const isIt = (halfword: number): boolean => halfword >> 8 === 0xbf && isInItBlock(halfword);

export const asLastOfBlock = (state: number): number => (state & 0xf0) | 0b1000;

export const advanced = (state: number): number =>
  state & 0b111 ? (state & 0xe0) | ((state << 1) & 0x1f) : 0;

/** An instruction's bytes, by its first halfword. */
export const thumbSize = (halfword: number): number => (halfword >= 0xe800 ? 4 : 2);

/** Conditions come in pairs, as eq and ne do, and the odd one is the opposite of the even. */
export function holds(condition: number, cpsr: number): boolean {
  const [n, z, c, v] = [31, 30, 29, 28].map((bit) => ((cpsr >>> bit) & 1) === 1);
  const even = [z, c, n, v, c && !z, n === v, n === v && !z][condition >> 1];
  return even === undefined || even !== ((condition & 1) === 1);
}

/** 0 if nothing is mapped there. */
export const halfwordAt = (cpu: Unicorn, address: number): number =>
  readOrZeros(cpu, address, 2).readUInt16LE();

interface Guarded {
  readonly address: number;
  readonly end: number;
  readonly condition: number;
}

/** The instructions that an IT at this address guards. None if it is no IT. */
export function guardedBy(it: number, halfword: (address: number) => number): Guarded[] {
  const guarded: Guarded[] = [];
  if (!isIt(halfword(it))) return guarded;
  for (let state = halfword(it) & 0xff; isInItBlock(state); state = advanced(state)) {
    const address = guarded.at(-1)?.end ?? it + 2;
    guarded.push({ address, end: address + thumbSize(halfword(address)), condition: state >> 4 });
  }
  return guarded;
}

/** If the instruction is an IT: how many instructions it guards, and where they end. */
export function itBlockAt(
  cpu: Unicorn,
  address: number,
): { count: number; end: number } | undefined {
  const guarded = guardedBy(address, (at) => halfwordAt(cpu, at));
  const last = guarded.at(-1);
  return last && { count: guarded.length, end: last.end };
}

/** A halfword that cannot begin a 32-bit instruction must end an instruction, so count from there. */
function beginsInstruction(cpu: Unicorn, address: number): boolean {
  let begins = true;
  for (let at = address - 2; thumbSize(halfwordAt(cpu, at)) === 4; at -= 2) begins = !begins;
  return begins;
}

/** If `pc` is in an IT block that ends in a direct branch, returns the rest of the block from `pc`. */
export function restOfBranchingBlock(
  cpu: Unicorn,
  pc: number,
): { conditions: number[]; end: number } | undefined {
  const halfword = (address: number): number => halfwordAt(cpu, address);
  for (let it = pc - 2; it >= pc - IT_REACH; it -= 2) {
    const guarded = guardedBy(it, halfword);
    const last = guarded.at(-1);
    if (!last || !beginsInstruction(cpu, it)) continue;
    const rest = dropWhile(guarded, ({ address }) => address !== pc);
    const [first, second] = [halfword(last.address) >> 11, halfword(last.address + 2) >> 15];
    const branches = first === 0b11100 || (first === 0b11110 && second === 1);
    const conditions = rest.map(({ condition }) => condition);
    return branches && rest.length > 0 ? { conditions, end: last.end } : undefined;
  }
  return undefined;
}
