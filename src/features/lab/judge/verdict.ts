/** What the judge says of a solution. A worker sends it, so every part has a limit. */

import { z } from "zod";
import { shortened } from "../../../core/text.js";
import { architectureSchema } from "../../../emulator/arch/index.js";
import { crashSchema } from "../../../emulator/crash-schema.js";
import { warningSchema, warningsSchema } from "../../../programs/warnings.js";
import { diagnosticSchema } from "../../../toolchain/diagnostics.js";
import { buildFaultSchema } from "../../../toolchain/fault.js";
import { CASE_MAX, GROUPS_MAX } from "../exercise/manifest.js";

/** Work on an open exercise is only `handed` in. */
export const VERDICTS = [
  "passed",
  "handed",
  "convention",
  "wrong",
  "slow",
  "crashed",
  "forbidden",
  "unassembled",
] as const;
export type Verdict = (typeof VERDICTS)[number];

const PART_MAX = 1000;
const PARTS_MAX = 40;
export const DIALOG_MAX = 4000;
export const MESSAGE_MAX = 1000;
export const TRANSCRIPT_KEPT = 16_000;
export const NAMES_MAX = 50;
/** Of the process on a failed case, saved in base64 for the debugger. */
export const STAGED_MAX = 512 * 1024;
const count = z.int().min(0);
const name = z.string().max(100);

/** One thing that goes into a case or comes out of it. */
const partSchema = z.object({
  kind: z.enum([
    "argument",
    "file",
    "input",
    "result",
    "status",
    "calls",
    "output",
    "printed",
    "dialog",
  ]),
  name: name.optional(),
  text: z.string().max(PART_MAX),
  /** Of an array, a string or the calls that came: the first item that differs, from 0. */
  index: count.optional(),
});
export type Part = z.infer<typeof partSchema>;
const partsSchema = z.array(partSchema).max(PARTS_MAX);

export const figuresSchema = z.object({ instructions: count, bytes: count });
export type Figures = z.infer<typeof figuresSchema>;

/** A rule of calling or of memory that a solution has broken. */
const breachSchema = z.object({
  kind: z.enum([
    "registers",
    "sp",
    "stack",
    "no-return",
    "no-return-instruction",
    "no-exit",
    "constant",
    "outside",
    "past-end",
    "cut-pointer",
  ]),
  /** The registers, or the argument. */
  names: name,
  /** With a driver: the one whose call it was. */
  function: name.optional(),
});
export type Breach = z.infer<typeof breachSchema>;

export const failureSchema = z.object({
  /** A `Trial` as JSON, from which the debugger's run is made. */
  trial: z.string().max(3 * CASE_MAX),
  /** How many instructions the case allows, or with no `crash` its whole group. */
  limit: count,
  /** If only a second call fails: the first. */
  earlier: partsSchema.optional(),
  given: partsSchema,
  expected: partsSchema,
  /** Only the parts that differ. */
  came: partsSchema,
  /** Of output: the first line that differs. The parts then have only the lines around it. */
  line: count.optional(),
  /** The characters at which that line first differs, as in `U+00A0`, unless both are plain. A line that has ended has none. */
  unseen: z.object({ column: count, expected: name.optional(), came: name.optional() }).optional(),
  /** Under `compare`: the first word or number that differs. An output that has ended has none. */
  words: z.object({ expected: name.optional(), came: name.optional() }).optional(),
  /** With a checker: the end of all that was printed and typed, and why it was rejected. */
  dialog: z.string().max(DIALOG_MAX).optional(),
  message: z.string().max(MESSAGE_MAX).optional(),
  /** The answers are right, but a board would refuse this instruction or may spoil its work. */
  mistake: warningSchema.optional(),
  /** Also for a slow solution, to say where it was. */
  crash: crashSchema.optional(),
  breach: breachSchema.optional(),
});
export type Failure = z.infer<typeof failureSchema>;

/** With neither a status nor a crash, the program still waited for input. */
const transcriptSchema = z.object({
  text: z.string().max(TRANSCRIPT_KEPT),
  status: count.optional(),
  crash: crashSchema.optional(),
});
export type Transcript = z.infer<typeof transcriptSchema>;

const pathsSchema = z.array(z.string().max(200)).max(NAMES_MAX);

export const judgmentSchema = z.object({
  verdict: z.enum(VERDICTS),
  architecture: architectureSchema.optional(),
  fault: buildFaultSchema.optional(),
  /** Never of a secret group. */
  failure: failureSchema.optional(),
  /** The named groups, in the exercise's order. */
  groups: z
    .array(z.object({ name, points: z.number().min(0), isPassed: z.boolean() }))
    .max(GROUPS_MAX)
    .optional(),
  /** The group that the verdict is for. */
  failedGroup: z.object({ name, isSecret: z.boolean() }).optional(),
  forbidden: z.object({ name, place: diagnosticSchema.shape.place }).optional(),
  /** The checker accepted every case, but did not give this many different messages. */
  distinct: count.optional(),
  /** How the checker itself failed. The verdict then means nothing. */
  checkerFault: z.string().max(MESSAGE_MAX).optional(),
  /** The files that are no part of the program. */
  unused: pathsSchema.optional(),
  /** For an open exercise: the hand-in's files, and what it showed on each example. */
  files: pathsSchema.optional(),
  transcripts: z.array(transcriptSchema).max(3).optional(),
  /** The source looks like AArch64 in the 32-bit starter, and the exercise has that too. */
  needsOtherStarter: z.boolean().optional(),
  /** Mistakes that the verdict is not for. */
  warnings: warningsSchema.optional(),
  /** For a pass. */
  figures: figuresSchema
    .extend({
      /** The reference's. */
      par: figuresSchema,
      /** It calls libc and the reference does not, or it is far slower against par on the random cases. */
      unranked: z.enum(["libc", "uneven"]).optional(),
    })
    .optional(),
});
export type Judgment = z.infer<typeof judgmentSchema>;

/** What only running an exercise's references can tell: its examples' answers, and its par. */
export const expectedSchema = z.object({
  examples: z.array(z.object({ given: partsSchema, expected: partsSchema })).max(3),
  par: z.array(figuresSchema.extend({ architecture: architectureSchema })).max(2),
});
export type Expected = z.infer<typeof expectedSchema>;

/** Cuts each part to what a message can show. */
export function clippedParts(parts: readonly Part[]): Part[] {
  return parts
    .slice(0, PARTS_MAX)
    .map((part) => ({ ...part, text: shortened(part.text, PART_MAX) }));
}

/** The host or the exercise is at fault, so the work still waits. */
export const isUnjudged = (judgment: Judgment | undefined): boolean =>
  judgment?.fault?.kind === "no-tools" || judgment?.checkerFault !== undefined;

/** Of what a checker typed, for the debugger. */
export const INPUTS_KEPT = 500;

/** Whether the student has done all that the bot can ask. */
export const isDone = (verdict: Verdict | undefined): boolean =>
  verdict === "passed" || verdict === "handed";
