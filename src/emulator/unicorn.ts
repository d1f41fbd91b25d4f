/** The part of unicorn.js's API that we use. The native binding implements the same. */
export interface Unicorn {
  /** The processor that was chosen. unicorn.js cannot choose one, and runs its default. */
  readonly model?: number;
  mem_map(address: number, size: number, permissions: number): void;
  mem_unmap(address: number, size: number): void;
  mem_protect(address: number, size: number, permissions: number): void;
  mem_write(address: number, bytes: Uint8Array): void;
  /** The native engine fills and returns `spare`, which has that size. unicorn.js ignores it. */
  mem_read(address: number, size: number, spare?: Uint8Array): Uint8Array;
  reg_read(register: number, size: number): Uint8Array;
  reg_write(register: number, bytes: Uint8Array): void;
  reg_read_i32(register: number): number;
  reg_write_i32(register: number, value: number): void;
  reg_read_i64(register: number): bigint;
  reg_write_i64(register: number, value: bigint): void;
  hook_add(type: typeof HOOK_INTR, hook: InterruptHook): void;
  hook_add(type: typeof HOOK_MEM_INVALID, hook: MemoryHook): void;
  /** Hooks the instructions from `first` to `last`. Returns a handle for `hook_del`. */
  hook_add(type: typeof HOOK_CODE, hook: CodeHook, data: 0, first: number, last: number): unknown;
  /** Hooks the writes that begin at an address from `first` to `last`. */
  hook_add(
    type: typeof HOOK_MEM_WRITE,
    hook: WriteHook,
    data: 0,
    first: number,
    last: number,
  ): unknown;
  hook_del(hook: unknown): void;
  /** Hooks AArch64's `mrs`. unicorn.js cannot. */
  hookSystemReads?(hook: SystemReadHook): void;
  emu_start(begin: number, until: number, timeout: 0, count: number): void;
  emu_stop(): void;
  close(): void;
}

type Address = number | bigint;
export type InterruptHook = (engine: unknown, interrupt: number) => void;
export type CodeHook = (engine: unknown, address: Address) => void;
export type WriteHook = (engine: unknown, access: number, address: Address, size: number) => void;
/** `source` is as in `s3_3_c14_c0_2`. Returns true if it has set `target`, and the `mrs` is to be skipped. */
type SystemReadHook = (target: number, source: string) => boolean;
/** Returns true if it has mapped the address, and the access should be tried again. */
export type MemoryHook = (engine: unknown, access: number, address: Address) => boolean;

/** `emu_start` wants an address to stop at. No PC is ever odd. */
export const NEVER = 0xffff_ffff;

export const MODE_ARM = 0;
export const HOOK_INTR = 1;
export const HOOK_CODE = 4;
export const HOOK_MEM_INVALID = 0x3f0;
export const HOOK_MEM_WRITE = 0x800;

export const PROT = { READ: 1, WRITE: 2, EXEC: 4 } as const;

export const MEM = {
  WRITE_UNMAPPED: 20,
  FETCH_UNMAPPED: 21,
  WRITE_PROT: 22,
  FETCH_PROT: 24,
} as const;

export const EXCP = { SWI: 2, DATA_ABORT: 4, BKPT: 7 } as const;

/** Both engines report a `uc_err` in these words. Any other failure leaves an engine unusable. */
export function isUnicornError(thrown: unknown): boolean {
  return /failed with code \d+/.test(String(thrown));
}

/** Memory that is not mapped reads as zeros. */
export function readOrZeros(cpu: Unicorn, address: number, size: number): Buffer {
  try {
    return Buffer.from(cpu.mem_read(address, size));
  } catch (error) {
    if (isUnicornError(error)) return Buffer.alloc(size);
    throw error;
  }
}

/** The debugger's engine lost its instruction count. Restore the process, and single-step it. */
export class Interrupted extends Error {}

/**
 * Unicorn compiles a lone hook, such as its instruction counter, into translated code, which then
 * ignores hooks added later. A second hook prevents that.
 */
export function allowLaterHooks(cpu: Unicorn): void {
  cpu.hook_add(HOOK_CODE, () => {}, 0, 1, 1);
}
