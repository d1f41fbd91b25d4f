/** Where things lie in a guest's address space. Stored processes depend on these numbers. */

export const PAGE = 4096;
/** The executable lies below this, and its heap grows up from the executable's end. */
export const IMAGE_LIMIT = 0x3000_0000;
/** Where a position-independent executable is put. */
export const PIE_BASE = 0x40_0000;
export const MMAP_BASE = 0x4000_0000;
export const STACK_TOP = 0x7f00_0000;
export const STACK_MAX = 8 * 1024 * 1024;
export const STACK_LIMIT = STACK_TOP - STACK_MAX;
/** Added to the stack's addresses in a process that has it above 4 GiB, as a 64-bit board does. */
export const HIGH_MEMORY = 0x7f_0000_0000;
/** Unicorn aborts the host at about a thousand regions. */
export const MAPPINGS_MAX = 256;

export interface Range {
  readonly address: number;
  readonly size: number;
}

export const pageDown = (address: number): number => address - (address % PAGE);
export const pageUp = (address: number): number => pageDown(address + PAGE - 1);
export const endOf = (range: Range): number => range.address + range.size;
export const byAddress = (a: Range, b: Range): number => a.address - b.address;

export function totalSize(ranges: readonly Range[]): number {
  return ranges.reduce((sum, range) => sum + range.size, 0);
}

export function contains(range: Range, address: number): boolean {
  return range.address <= address && address < endOf(range);
}

/** How far down the process's stack may grow, and where it ends. */
export function stackBoundsOf({ mappings }: { mappings: readonly Range[] }): {
  limit: number;
  top: number;
} {
  const offset = mappings.some(({ address }) => address >= HIGH_MEMORY) ? HIGH_MEMORY : 0;
  return { limit: offset + STACK_LIMIT, top: offset + STACK_TOP };
}

export function hex(value: number | bigint): string {
  return `0x${value.toString(16).padStart(8, "0")}`;
}
