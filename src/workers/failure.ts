/** How an error that a job throws reaches the bot. */

import { z } from "zod";
import { ExecutableError } from "../emulator/elf/file.js";
import { type Engine, EngineError } from "../emulator/engine.js";
import { DamagedSnapshotError } from "../emulator/snapshot.js";
import { BuildError, buildFaultSchema, faultOf, UnusableError } from "../toolchain/fault.js";

const CAUSE_MAX = 2000;

/** The job was lost with its worker. Nothing stored has changed. */
export class WorkerError extends Error {}

export const failureSchema = z.union([
  z.object({ kind: z.literal("build"), fault: buildFaultSchema }),
  z.object({
    kind: z.enum(["unusable", "snapshot", "engine", "other"]),
    cause: z.string().max(CAUSE_MAX),
  }),
]);
type Failure = z.infer<typeof failureSchema>;

export function failureOf(error: unknown): Failure {
  if (error instanceof BuildError || error instanceof ExecutableError)
    return { kind: "build", fault: faultOf(error) };
  if (error instanceof DamagedSnapshotError) return { kind: "snapshot", cause: error.message };
  if (error instanceof UnusableError)
    return { kind: "unusable", cause: error.message.slice(0, CAUSE_MAX) };
  return error instanceof EngineError
    ? { kind: "engine", cause: String(error.cause).slice(0, CAUSE_MAX) }
    : { kind: "other", cause: String(error).slice(0, CAUSE_MAX) };
}

export function errorOf(failure: Failure, engine: Pick<Engine, "name">): Error {
  switch (failure.kind) {
    case "build":
      return new BuildError(failure.fault);
    case "unusable":
      return new UnusableError(failure.cause);
    case "snapshot":
      return new DamagedSnapshotError(failure.cause);
    case "engine":
      return new EngineError(engine, failure.cause);
    case "other":
      return new WorkerError(`The job failed: ${failure.cause}`);
  }
}
