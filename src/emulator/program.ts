import { createHash } from "node:crypto";
import { decode, encode } from "@msgpack/msgpack";
import { z } from "zod";
import { type Executable, loadExecutable } from "./elf/executable.js";
import { DEFAULT_LIMITS, type Limits, limitsSchema } from "./limits.js";

export type Files = ReadonlyMap<string, Uint8Array>;

const stopsSchema = z.object({
  /** The process ends when it reaches one of these addresses. */
  at: z.array(z.uint32()),
  /** What lr holds at the start. */
  returnAddress: z.uint32().optional(),
});

/** For a learner's program, which may end without an exit call. */
export type Stops = z.infer<typeof stopsSchema>;

/** All that a process can see of the world, and how much it may use. */
export interface Program {
  readonly executable: Executable;
  /** By path, relative to the guest's root, which is also its working directory. Libraries are in `lib/`. */
  readonly files: Pick<Files, "get"> & Partial<Pick<Files, "keys">>;
  readonly limits: Limits;
  readonly stops?: Stops;
  readonly hash?: string;
}

/** A program as one string of bytes, named by their hash, for storage and for proofs. */
export interface PackedProgram extends Program {
  readonly files: Files;
  readonly hash: string;
  readonly packed: Uint8Array;
}

const bytes = z.instanceof(Uint8Array);
const packedSchema = z.tuple([
  bytes,
  z.array(z.tuple([z.string(), bytes])),
  limitsSchema,
  stopsSchema.nullish(),
  // Unused. Stored programs and proofs may have it, within the bytes that their hash covers.
  z.literal(2).optional(),
]);

export function packProgram(
  executable: Uint8Array,
  files: Files = new Map(),
  limits: Limits = DEFAULT_LIMITS,
  stops?: Stops,
): PackedProgram {
  const sortedFiles = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const parts = [executable, sortedFiles, limits, ...(stops ? [stops] : [])];
  return unpackProgram(encode(parts, { sortKeys: true, ignoreUndefined: true }));
}

export function unpackProgram(packed: Uint8Array): PackedProgram {
  const [executable, files, limits, stops] = packedSchema.parse(decode(packed));
  return {
    // A copy, or a machine that outlives the program would keep all of its files in memory.
    executable: loadExecutable(Uint8Array.from(executable)),
    files: new Map(files),
    limits,
    stops: stops ?? undefined,
    hash: createHash("sha256").update(packed).digest("hex"),
    packed,
  };
}
