/**
 * Thumb's IT blocks. Their state is a byte of CPSR: the next instruction's condition, and below it
 * a mask whose lowest set bit says how many instructions are left.
 */

import { isUnicornError, type Unicorn } from "../unicorn.js";

const IT_BITS = 0x0600_fc00;
/** From an IT to the last of its four instructions. */
const BLOCK_BYTES_MAX = 14;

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
export function halfwordAt(cpu: Unicorn, address: number): number {
  try {
    return Buffer.from(cpu.mem_read(address, 2)).readUInt16LE();
  } catch (error) {
    if (isUnicornError(error)) return 0;
    throw error;
  }
}

/** If the instruction is an IT: how many instructions it guards, and where they end. */
export function itBlockAt(
  cpu: Unicorn,
  address: number,
): { count: number; end: number } | undefined {
  const halfword = halfwordAt(cpu, address);
  if (!isIt(halfword)) return undefined;
  let [count, end] = [0, address + 2];
  for (let state = halfword & 0xff; isInItBlock(state); state = advanced(state))
    [count, end] = [count + 1, end + thumbSize(halfwordAt(cpu, end))];
  return { count, end };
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
  for (let it = pc - 2; it >= pc - BLOCK_BYTES_MAX; it -= 2) {
    const halfword = halfwordAt(cpu, it);
    if (!isIt(halfword) || !beginsInstruction(cpu, it)) continue;
    const conditions: number[] = [];
    let [last, end] = [it, it + 2];
    for (let state = halfword & 0xff; isInItBlock(state); state = advanced(state)) {
      if (end === pc || conditions.length > 0) conditions.push(state >> 4);
      [last, end] = [end, end + thumbSize(halfwordAt(cpu, end))];
    }
    const [first, second] = [halfwordAt(cpu, last) >> 11, halfwordAt(cpu, last + 2) >> 15];
    const branches = first === 0b11100 || (first === 0b11110 && second === 1);
    return branches && conditions.length > 0 ? { conditions, end } : undefined;
  }
  return undefined;
}
