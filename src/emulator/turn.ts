import type { Crash } from "./crash-schema.js";
import { totalSize } from "./layout.js";
import { overLimit } from "./limits.js";
import type { Process } from "./process.js";

/** Why a turn ended. */
export type Stop =
  | { readonly kind: "waiting" }
  /** `isAtStop` if it reached one of its program's stops, and made no exit call. */
  | { readonly kind: "exited"; readonly status: number; readonly isAtStop?: boolean }
  | { readonly kind: "killed"; readonly crash: Crash };

export interface Observers {
  /** Gets each write as it happens. */
  readonly onWrite?: (descriptor: number, bytes: Buffer) => void;
  /** Gets a line for each system call, as strace would print it. */
  readonly onTrace?: (line: string) => void;
}

/** One run of a process, from a piece of input until it wants more or ends. */
export class Turn {
  stop: Stop | undefined;
  /** The instruction budget used so far. */
  charged = 0;
  /** How often the guest has polled for input and found none. */
  emptyPolls = 0;
  private readonly writes: Buffer[] = [];
  /** The bytes of output so far. */
  written = 0;

  constructor(
    readonly process: Process,
    /** The next read that finds no input returns 0, as after Ctrl-D. */
    public endOfInput: boolean,
    readonly observers: Observers = {},
  ) {}

  /** @param input null for the end of input */
  static begin(process: Process, input: Uint8Array | null, observers?: Observers): Turn {
    const { kernel, mappings, program } = process;
    const turn = new Turn(process, input === null, observers);
    if (input) kernel.unreadInput = Buffer.concat([kernel.unreadInput, input]);
    if (totalSize(mappings) > program.limits.memory)
      turn.stop = { kind: "killed", crash: { kind: "memory", limit: program.limits.memory } };
    return turn;
  }

  write(descriptor: number, bytes: Buffer): void {
    const { limits } = this.process.program;
    const kept = bytes.subarray(0, limits.output - this.written);
    this.written += kept.length;
    this.writes.push(kept);
    this.observers.onWrite?.(descriptor, kept);
    if (kept.length < bytes.length) throw overLimit("output", limits);
  }

  get output(): Buffer {
    return Buffer.concat(this.writes);
  }
}
