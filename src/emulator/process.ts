import { createHash } from "node:crypto";
import type { Range } from "./layout.js";
import type { Program } from "./program.js";
import { REG } from "./unicorn.js";

/** The order of `Process.registers`. CPSR is first because it selects the banked SP and LR. */
export const SAVED_REGISTERS: readonly number[] = [
  REG.CPSR,
  ...Array.from({ length: 13 }, (_, index) => REG.R0 + index),
  REG.SP,
  REG.LR,
  REG.PC,
  REG.FPSCR,
  REG.TPIDRURO,
];
export const VFP_REGISTERS = 32;
export const CPSR_USER_MODE = 0x10;
export const CPSR_THUMB = 0x20;

/** Writable memory. While its process is on a machine, the machine has the current bytes. */
export interface Mapping extends Range {
  bytes: Uint8Array;
}

export interface OpenFile {
  readonly path: string;
  offset: number;
}

/** What Linux would keep about a process. */
export interface KernelState {
  brk: number;
  /** By descriptor. A closed one is null. */
  descriptors: (OpenFile | null)[];
  unreadInput: Uint8Array;
  seed: Uint8Array;
  draws: number;
  /** The virtual clock: seconds since 1970 at boot, and microseconds since. */
  bootedAt: number;
  uptime: number;
}

/** A process is plain data. Any machine for its executable can carry it on. */
export interface Process {
  readonly program: Program;
  registers: number[];
  vfp: BigInt64Array;
  mappings: Mapping[];
  kernel: KernelState;
}

/** Descriptors 0 to 2 are open on this. */
export const TERMINAL = "dev/tty";

/** The next bytes of the process's random stream, which only the seed can predict. */
export function drawRandom(kernel: Pick<KernelState, "seed" | "draws">, size: number): Buffer {
  const hash = createHash("shake256", { outputLength: size });
  return hash
    .update(kernel.seed)
    .update(String(kernel.draws++))
    .digest();
}

export function cloneProcess({ program, ...state }: Process): Process {
  return { program, ...structuredClone(state) };
}
