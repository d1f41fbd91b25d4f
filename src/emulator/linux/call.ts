import type { AddressSpace } from "../address-space.js";
import type { KernelState } from "../process.js";
import type { Turn } from "../turn.js";
import type { Unicorn } from "../unicorn.js";

/** The process that is making a system call. */
export interface Caller {
  readonly cpu: Unicorn;
  readonly memory: AddressSpace;
  readonly kernel: KernelState;
  readonly turn: Turn;
}

/** Takes the arguments unsigned and returns r0. It fails by throwing an Errno, and blocks or exits by setting `turn.stop`. */
export type Handler = (caller: Caller, ...args: number[]) => number;

/** How a trace shows an argument. `sent` and `received` are buffers whose size is the next argument. */
export type Parameter = "int" | "hex" | "path" | "directory" | "flags" | "sent" | "received";

export type SystemCall = readonly [
  name: string,
  parameters: readonly Parameter[],
  handler: Handler,
];

export const AT_FDCWD = -100;

export function words(...values: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(values).buffer);
}

export function doublewords(...values: number[]): Uint8Array {
  return new Uint8Array(BigInt64Array.from(values, BigInt).buffer);
}
