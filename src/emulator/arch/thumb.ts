/**
 * Thumb's IT blocks. Their state is a byte of CPSR: the next instruction's condition, and below it
 * a mask whose lowest set bit says how many instructions are left.
 */

const IT_BITS = 0x0600_fc00;

export const itStateOf = (cpsr: number): number => ((cpsr >>> 8) & 0xfc) | ((cpsr >>> 25) & 3);

export const withItState = (cpsr: number, state: number): number =>
  (cpsr & ~IT_BITS) | ((state & 0xfc) << 8) | ((state & 3) << 25);

export const isInItBlock = (state: number): boolean => (state & 0xf) !== 0;

export const isIt = (halfword: number): boolean => halfword >> 8 === 0xbf && isInItBlock(halfword);

/** How many instructions follow this IT in its block. */
export const itLength = (halfword: number): number => 4 - Math.log2(halfword & -halfword);

export const isDirectBranch = (first: number, second: number): boolean =>
  first >> 11 === 0b11100 || (first >> 11 === 0b11110 && second >> 15 === 1);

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
