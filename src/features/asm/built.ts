/** What a source is built into. */

import { z } from "zod";
import { architectureSchema } from "../../emulator/arch/index.js";
import { needsSchema } from "../../emulator/libraries.js";
import { diagnosticSchema } from "../../toolchain/diagnostics.js";
import { DIAGNOSTICS_MAX } from "../../toolchain/fault.js";

/** The most bytes of a compressed program, since one is stored with each run. */
export const PACKED_MAX = 256 * 1024;

/** A program that is small enough to be stored in one record. */
export const keptProgramSchema = z.object({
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
