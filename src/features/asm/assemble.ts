/** Builds one source for `/asm`. It runs in a worker. */

import type { z } from "zod";
import { librariesOf, needsOf } from "../../emulator/libraries.js";
import { MiB } from "../../emulator/limits.js";
import type { PackedProgram } from "../../emulator/program.js";
import { compress } from "../../programs/compression.js";
import { build } from "../../toolchain/build.js";
import { BuildError } from "../../toolchain/fault.js";
import { withStops } from "../../toolchain/stops.js";
import type { Workshop } from "../../toolchain/workshop.js";
import { type assembledSchema, type keptProgramSchema, PACKED_MAX } from "./built.js";
import type { Source } from "./records.js";

const UNPACKED_MAX = 4 * MiB;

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
  { name, source, architecture }: Source,
): Promise<z.infer<typeof assembledSchema>> {
  const built = await build(workshop, new Map([[name, Buffer.from(source)]]), architecture);
  const program = withStops(built);
  return {
    ...(await toKeep(program)),
    architecture: program.executable.file.architecture.name,
    isSnippet: built.entry === "snippet",
    notes: built.notes,
  };
}
