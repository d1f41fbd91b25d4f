import { z } from "zod";
import type { Fault } from "./crash-schema.js";

export const MiB = 1024 * 1024;
export const MEMORY_MAX = 64 * MiB;
/** What a system call is charged, in instructions: about what it costs the host. */
export const SYSTEM_CALL_COST = 2000;
/** A system call is also charged one instruction per this many bytes copied or cleared. */
export const BYTES_AN_INSTRUCTION = 4;
/** Limits on the files that a process writes: their total bytes, and their number. */
export const WRITTEN_MAX = MiB;
export const FILES_MAX = 100;

export const limitsSchema = z.strictObject({
  /** Instructions a turn. */
  instructions: z.int().min(1).max(20_000_000_000).default(200_000_000),
  /** Bytes of writable memory. */
  memory: z
    .int()
    .min(1)
    .max(MEMORY_MAX)
    .default(16 * MiB),
  /** Bytes written a turn. */
  output: z
    .int()
    .min(1)
    .max(MiB)
    .default(64 * 1024),
});

export type Limits = z.infer<typeof limitsSchema>;

export const DEFAULT_LIMITS: Limits = limitsSchema.parse({});

/** Ends the guest's process, between instructions or in a system call. */
export class Killed extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

export const overLimit = (kind: keyof Limits, limits: Limits): Killed =>
  new Killed({ kind, limit: limits[kind] });
