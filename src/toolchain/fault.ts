import { z } from "zod";
import { architectureSchema } from "../emulator/arch/index.js";
import { ExecutableError } from "../emulator/elf/file.js";
import { diagnosticSchema } from "./diagnostics.js";
import { DIALECTS } from "./source.js";

export const DIAGNOSTICS_MAX = 50;
const CAUSE_MAX = 1000;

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
    /** What else the source looks like. */
    dialect: z.enum(DIALECTS).optional(),
  }),
  /** It assembles, and would not do what it means. */
  z.object({ kind: z.literal("dialect"), dialect: z.enum(DIALECTS) }),
  z.object({
    kind: z.enum([
      "not-text",
      "rich-text",
      "too-long",
      "too-many",
      "over-limit",
      "no-code",
      "no-entry",
      "no-source",
      "bad-name",
    ]),
  }),
  /** It links, but cannot be loaded. The cause is in English, as a tool's would be. */
  z.object({ kind: z.literal("unloadable"), cause: z.string().max(CAUSE_MAX) }),
  /** The function that an exercise asks for is not there, or the source has its own of one that is supplied. */
  z.object({ kind: z.enum(["no-function", "supplied"]), name: z.string().max(100) }),
  /** Several files have this label, and the program can take only one. */
  z.object({
    kind: z.literal("several"),
    name: z.string().max(300),
    files: z.array(z.string().max(200)).max(50),
  }),
  /** A zip that cannot be unpacked. The cause is in English. */
  z.object({ kind: z.literal("bad-zip"), cause: z.string().max(CAUSE_MAX) }),
  /** The Debian packages that the host lacks. */
  z.object({ kind: z.literal("no-tools"), packages: z.string().max(200) }),
]);
export type BuildFault = z.infer<typeof buildFaultSchema>;

export class BuildError extends Error {
  constructor(readonly fault: BuildFault) {
    super(fault.kind);
  }
}

/** The fault that a build threw. Anything else is thrown again. */
export function faultOf(error: unknown): BuildFault {
  if (error instanceof BuildError) return error.fault;
  if (!(error instanceof ExecutableError)) throw error;
  const cause = `${error.problem} ${error.remedy}`;
  return { kind: "unloadable", cause: cause.slice(0, CAUSE_MAX) };
}

/** A cartridge or an exercise cannot be used. The message gives its author the cause and the fix, in English. */
export class UnusableError extends Error {}
