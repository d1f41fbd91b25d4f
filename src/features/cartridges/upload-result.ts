/** What reading an upload is given, and what it gives. */

import { z } from "zod";
import { bytesSchema } from "../../core/schemas.js";
import { needsSchema } from "../../emulator/libraries.js";
import { buttonsSchema } from "../../programs/keyboard.js";
import { diagnosticSchema } from "../../toolchain/diagnostics.js";
import { DIAGNOSTICS_MAX } from "../../toolchain/fault.js";
import { listingSchema } from "./manifest.js";

export const NAMES_MAX = 200;

/** The uploader's choice, for a zip that has both sources and an executable. */
export const useSchema = z.enum(["sources", "executable"]);

export interface UploadJob {
  readonly file: Uint8Array;
  readonly name: string;
  /** For a cartridge that has no manifest. */
  readonly title: string;
  readonly use?: z.infer<typeof useSchema>;
}

/** How to start an upload, so that the bot never has to look inside its files. */
export const launchInfoSchema = z.object({
  argv: z.array(z.string()).max(33).readonly(),
  buttons: buttonsSchema,
  needs: needsSchema.optional(),
});

const readSchema = z.object({
  packed: bytesSchema,
  /** The tools' warnings, if it was built from source. */
  notes: z.array(diagnosticSchema).max(DIAGNOSTICS_MAX).optional(),
  /** The zip's executable runs, and has sources beside it. */
  hasUnbuiltSources: z.boolean().optional(),
  launch: launchInfoSchema,
  listing: listingSchema.omit({ name: true }),
});
export type ReadUpload = z.infer<typeof readSchema>;

export const uploadResultSchema = z.union([
  readSchema,
  /** The zip has sources and these executables, which may be out of date. The uploader must choose. */
  z.object({ executables: z.string().max(NAMES_MAX) }),
  /** The upload must be built, and this worker has no assembler. */
  z.object({ needsLab: z.literal(true) }),
]);
export type UploadResult = z.infer<typeof uploadResultSchema>;
