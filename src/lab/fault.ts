import { z } from "zod";
import { architectureSchema } from "../emulator/arch/index.js";
import { diagnosticSchema } from "./diagnostics.js";
import { DIALECTS } from "./source.js";

export const DIAGNOSTICS_MAX = 3;

/** Why a source did not become a program. */
export const buildFaultSchema = z.union([
  z.object({
    kind: z.literal("errors"),
    architecture: architectureSchema,
    diagnostics: z.array(diagnosticSchema).max(DIAGNOSTICS_MAX),
    /** How many errors there are in all. */
    count: z.int(),
    /** There are several files, so a line's number needs its file's name. */
    namesFiles: z.boolean(),
  }),
  z.object({ kind: z.literal("dialect"), dialect: z.enum(DIALECTS) }),
  z.object({
    kind: z.enum([
      "not-text",
      "too-long",
      "too-many",
      "over-limit",
      "no-code",
      "no-entry",
      "bad-name",
    ]),
  }),
  /** The Debian packages that the host lacks. */
  z.object({ kind: z.literal("no-tools"), packages: z.string().max(200) }),
]);
export type BuildFault = z.infer<typeof buildFaultSchema>;

export class BuildError extends Error {
  constructor(readonly fault: BuildFault) {
    super(fault.kind);
  }
}
