/** What the judge says of a solution. A worker sends it, so every part has a limit. */

import { z } from "zod";
import { architectureSchema } from "../../emulator/arch/index.js";
import { CASE_MAX } from "../exercise/manifest.js";
import { buildFaultSchema } from "../fault.js";
import { warningsSchema } from "../warnings.js";

/** From the best to the worst. */
export const VERDICTS = [
  "passed",
  "convention",
  "wrong",
  "slow",
  "crashed",
  "unassembled",
] as const;
export type Verdict = (typeof VERDICTS)[number];

const PART_MAX = 1000;
export const REPORT_MAX = 1000;
const count = z.int().min(0);
const name = z.string().max(100);

/** One thing that goes into a case or comes out of it. */
const partSchema = z.object({
  kind: z.enum(["argument", "file", "input", "result", "status", "calls", "output"]),
  name: name.optional(),
  text: z.string().max(PART_MAX),
});
export type Part = z.infer<typeof partSchema>;
export const partsSchema = z.array(partSchema).max(40);

export const figuresSchema = z.object({ instructions: count, bytes: count });
export type Figures = z.infer<typeof figuresSchema>;

const failureSchema = z.object({
  /** A `Trial` as JSON, from which the debugger's run is made. */
  trial: z.string().max(3 * CASE_MAX),
  /** How many instructions the case allows, or with no `report` all of them. */
  limit: count,
  /** If only a second call fails: the first. */
  earlier: partsSchema.optional(),
  given: partsSchema,
  expected: partsSchema,
  /** Only the parts that differ. */
  came: partsSchema,
  /** Of output: the first line that differs. The parts then have only the lines around it. */
  line: count.optional(),
  /** The emulator's report of a crash, or of where a slow solution was. */
  report: z.string().max(REPORT_MAX).optional(),
  breach: z
    .object({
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
      ]),
      /** The registers, or the argument. */
      names: name,
    })
    .optional(),
});
export type Failure = z.infer<typeof failureSchema>;
export type Breach = NonNullable<Failure["breach"]>;

export const judgmentSchema = z.object({
  verdict: z.enum(VERDICTS),
  architecture: architectureSchema.optional(),
  fault: buildFaultSchema.optional(),
  failure: failureSchema.optional(),
  /** What a board would not forgive. It does not change the verdict. */
  warnings: warningsSchema.optional(),
  /** For a pass. `version` names the fixed cases, and `par` is the reference's. */
  figures: figuresSchema.extend({ version: z.hex().max(16), par: figuresSchema }).optional(),
});
export type Judgment = z.infer<typeof judgmentSchema>;

/** Cuts each part to what a message can show. */
export function clippedParts(parts: readonly Part[]): Part[] {
  return parts
    .slice(0, 40)
    .map((part) =>
      part.text.length <= PART_MAX
        ? part
        : { ...part, text: `${part.text.slice(0, PART_MAX - 1).replace(/\p{Cs}$/u, "")}…` },
    );
}
