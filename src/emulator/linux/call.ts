import type { AddressSpace } from "../address-space.js";
import type { Architecture } from "../arch/architecture.js";
import type { KernelState } from "../process.js";
import type { Turn } from "../turn.js";
import type { Unicorn } from "../unicorn.js";

/** The process that is making a system call. */
export interface Caller {
  readonly cpu: Unicorn;
  readonly architecture: Architecture;
  readonly memory: AddressSpace;
  readonly kernel: KernelState;
  readonly turn: Turn;
}

/**
 * A system call, given its arguments as table.ts declares them. Returns the call's result. Fails by
 * throwing an Errno, and blocks or exits by setting `turn.stop`.
 */
export type Handler = (caller: Caller, ...args: number[]) => number;

/**
 * An argument's type, which says how to read its register and how a trace shows it. `int`, `long`
 * and `directory` have a sign. `sent` and `received` are buffers whose size is the next argument.
 */
export type Parameter =
  "int" | "long" | "size" | "hex" | "path" | "directory" | "flags" | "sent" | "received";

export type SystemCall = readonly [parameters: readonly Parameter[], handler: Handler];

export const AT_FDCWD = -100;

/** Integers of that many bytes each. */
export function pack(size: number, ...values: number[]): Uint8Array {
  const array = size === 8 ? BigInt64Array.from(values, BigInt) : Uint32Array.from(values);
  return new Uint8Array(array.buffer);
}

/** The reverse of `pack`, with signs. */
export function unpack({ memory }: Caller, address: number, size: number, count: number): number[] {
  const { buffer } = Uint8Array.from(memory.read(address, size * count));
  return size === 8 ? Array.from(new BigInt64Array(buffer), Number) : [...new Int32Array(buffer)];
}

/** The `at` form of a call. The guest has one base folder, so the first argument is ignored. */
export function inAnyDirectory(handler: Handler): Handler {
  return (caller, _directory, ...args) => handler(caller, ...args);
}
