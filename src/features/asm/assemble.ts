/** Builds one source for `/asm`. It runs in a worker. */

import { z } from "zod";
import type { Architecture } from "../../emulator/arch/architecture.js";
import { architectureSchema } from "../../emulator/arch/index.js";
import { librariesOf, needsOf, needsSchema } from "../../emulator/libraries.js";
import { MiB } from "../../emulator/limits.js";
import type { PackedProgram } from "../../emulator/program.js";
import { compress } from "../../programs/compression.js";
import { build } from "../../toolchain/build.js";
import { diagnosticSchema } from "../../toolchain/diagnostics.js";
import { BuildError, buildFaultSchema, DIAGNOSTICS_MAX, faultOf } from "../../toolchain/fault.js";
import { withStops } from "../../toolchain/stops.js";
import type { Workshop } from "../../toolchain/workshop.js";

/** Of a program's compressed files, which are stored with each run. */
const PACKED_MAX = 256 * 1024;
const UNPACKED_MAX = 4 * MiB;

export interface AssembleJob {
  readonly name: string;
  readonly source: string;
  readonly architecture?: Architecture["name"];
}

/** A program that is small enough to be stored in one record. */
const keptProgramSchema = z.object({
  hash: z.hex().length(64),
  /** As `compress` gives it. */
  packed: z.string().max(PACKED_MAX),
  needs: needsSchema.optional(),
});

export const assembledSchema = keptProgramSchema.extend({
  architecture: architectureSchema,
  isSnippet: z.boolean(),
  notes: z.array(diagnosticSchema).max(DIAGNOSTICS_MAX),
});

export const assembleResultSchema = z.union([
  assembledSchema,
  z.object({ fault: buildFaultSchema }),
]);

/** Throws a BuildError or an ExecutableError. */
export async function toKeep(program: PackedProgram): Promise<z.infer<typeof keptProgramSchema>> {
  const packed = await compress(program.packed);
  if (packed.length > PACKED_MAX || program.packed.length > UNPACKED_MAX)
    throw new BuildError({ kind: "over-limit" });
  librariesOf(program.executable);
  return { hash: program.hash, packed, needs: needsOf(program.executable) };
}

export async function assemble(
  workshop: Workshop,
  { name, source, architecture }: AssembleJob,
): Promise<z.infer<typeof assembleResultSchema>> {
  try {
    const built = await build(workshop, new Map([[name, Buffer.from(source)]]), architecture);
    const program = withStops(built);
    return {
      ...(await toKeep(program)),
      architecture: program.executable.file.architecture.name,
      isSnippet: built.entry === "snippet",
      notes: built.notes,
    };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}
