/** What the lab's jobs give. It is apart from their code, so that the bot does not load the judge. */

import { z } from "zod";
import { bytesSchema } from "../../core/schemas.js";
import { needsSchema } from "../../emulator/libraries.js";
import { assembledSchema } from "../asm/built.js";
import { exerciseFilesSchema, listingSchema } from "./exercise/read.js";
import { expectedSchema } from "./judge/expected.js";

export const unpackedSchema = z.object({
  /** The name of the folder in the zip, or empty if the files are at its top. */
  folder: z.string().max(100),
  files: exerciseFilesSchema,
});

export const provenSchema = z.object({ listing: listingSchema, expected: expectedSchema });
/** Without random cases, a student can pass by copying each failure that they are shown. */
export const provenExerciseSchema = provenSchema.extend({ hasRandom: z.boolean() });

export const SAVED_MAX = 512 * 1024;

/** Null if the exercise has been replaced by one that has no such case. */
export const stagedSchema = z
  .object({
    built: assembledSchema,
    process: z.base64().max(SAVED_MAX),
    isCall: z.boolean(),
    unused: z.array(z.string().max(4)).max(40),
  })
  .nullable();

export const ownGameSchema = z.object({
  packed: bytesSchema,
  needs: needsSchema.optional(),
  opening: z.string().max(100),
});
