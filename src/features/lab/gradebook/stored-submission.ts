/** One submission's record. It repeats its attempt's facts, so a damaged student's record can be rebuilt. */

import { createHash } from "node:crypto";
import { union } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { z } from "zod";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import type { Reader } from "../../../store/reader.js";
import type { HandIn } from "../judge/hand-in.js";
import { pointsOf } from "../judge/score.js";
import { isUnjudged, judgmentSchema } from "../judge/verdict.js";
import { readParts, storedFileSchema } from "./stored-files.js";
import type { Attempt } from "./work.js";

/** For a transcript's heading and ending. */
const TRANSCRIPT_EXTRA = 500;

const sentFileSchema = z.object({
  name: z.string(),
  source: z.string(),
  /** In place of the source: a zip, or any other file. */
  stored: storedFileSchema.optional(),
  /** Only the attempt is kept. */
  isTooLarge: z.boolean().optional(),
  /** The files that the student has chosen, the latest first, and all that they were offered. */
  main: z.array(z.string()).optional(),
  offered: z.array(z.string()).optional(),
});
export type SentFile = z.infer<typeof sentFileSchema>;

export const submissionSchema = sentFileSchema.extend({
  user: z.string(),
  studentName: z.string(),
  exercise: z.string(),
  /** When it arrived. */
  at: z.number(),
  /** The ids of the assignments that it was handed in to. Managers can read only such a submission. */
  assignments: z.array(z.string()),
  /** How often in a row the host has failed to judge it. */
  failures: z.int().optional(),
  judgment: judgmentSchema.optional(),
  /** The version of the exercise that the judgment is for. */
  version: z.string().optional(),
});
export type Submission = z.infer<typeof submissionSchema>;

export interface SubmissionRef {
  readonly venue: string;
  readonly user: string;
  readonly id: string;
}

export const readSubmission = (
  reader: Reader,
  venue: string,
  id: string,
): Promise<Submission | undefined> =>
  reader.getIfReadable(submissionSchema, keys.submission(venue, id));

/** Undefined if a part of it is lost. */
export async function readFileOf(
  reader: Reader,
  venue: string,
  { user, source, stored }: Submission,
): Promise<Buffer | undefined> {
  return stored ? readParts(reader, { venue, user }, stored) : Buffer.from(source);
}

/** The files that the student may choose now, and all so far. A program that has points, or may have been marked, stays. */
export function choicesIn({ judgment, offered = [] }: Submission): {
  now: string[];
  all: string[];
} {
  const several = judgment?.fault?.kind === "several" ? judgment.fault.files : undefined;
  const isSettled =
    judgment?.verdict === "handed" ? !judgment.fault : !judgment || pointsOf(judgment).score > 0;
  const now = several ?? (isSettled ? [] : offered);
  return { now, all: union(offered, now) };
}

/** As a worker takes it. */
export async function readHandIn(reader: Reader, venue: string, sent: Submission): Promise<HandIn> {
  const source = sent.stored ? await readFileOf(reader, venue, sent) : sent.source;
  if (source === undefined) throw new Refusal("refusal-file-lost");
  return { name: sent.name, source, main: sent.main };
}

export function attemptOf(id: string, sent: Submission): Attempt {
  const { name, source, stored, at, assignments, version } = sent;
  const digest = createHash("sha256")
    .update(`${name}\0${stored?.hash ?? source}`)
    .digest("base64url");
  const attempt = {
    id,
    at,
    size: Buffer.byteLength(source),
    stored,
    digest: digest.slice(0, 16),
    assignments,
  };
  if (!sent.judgment || isUnjudged(sent.judgment)) return attempt;
  const { verdict, architecture, figures, transcripts = [] } = sent.judgment;
  return {
    ...attempt,
    size:
      attempt.size + sumBy(transcripts, ({ text }) => TRANSCRIPT_EXTRA + Buffer.byteLength(text)),
    version,
    verdict,
    architecture,
    figures: figures && { instructions: figures.instructions, bytes: figures.bytes },
    score: sent.judgment.groups && pointsOf(sent.judgment).score,
    isRanked: figures && !figures.unranked,
  };
}
