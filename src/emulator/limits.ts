import { z } from "zod";
import type { Fault } from "./fault.js";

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

/** Ends the guest's process. The message is for its player. */
export class Killed extends Error {}

/** The program is killed between instructions or in a system call, and its report says where. */
export class OverLimit extends Killed {
  constructor(readonly fault: Fault) {
    super([fault.what, fault.guess, fault.remedy].filter(Boolean).join(" "));
  }
}

export const ENDLESS_LOOP = "It is probably in a loop that never ends.";

export function overLimit(limit: keyof Limits, limits: Limits): OverLimit {
  const amount = limits[limit].toLocaleString("en-US");
  const what = {
    instructions: `${amount} instructions a turn without asking for input`,
    memory: `${amount} bytes of memory`,
    output: `${amount} bytes of output a turn`,
  }[limit];
  return new OverLimit({
    what: `The program went past its limit of ${what}.`,
    remedy: `In the operator's folder, a cartridge.json can raise limits.${limit}.`,
    ...(limit === "memory" ? { kind: "memory" } : { kind: "runaway", guess: ENDLESS_LOOP }),
  });
}
