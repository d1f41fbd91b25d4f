/** One submission's record. It repeats its attempt's facts, so a damaged student's record can be rebuilt. */

import { createHash } from "node:crypto";
import { z } from "zod";
import { keys } from "../../../core/keys.js";
import type { Reader } from "../../../store/reader.js";
import { buildFaultSchema } from "../../../toolchain/fault.js";
import { judgmentSchema } from "../judge/verdict.js";
import type { Attempt } from "./work.js";

const sentFileSchema = z.object({
  name: z.string(),
  source: z.string(),
  /** For a file that is no source, such as a zip: why not, and its bytes in base64 for the teacher. */
  rejected: z.object({ fault: buildFaultSchema, bytes: z.string() }).optional(),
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

export const bytesOfFile = ({ source, rejected }: SentFile): Buffer =>
  rejected ? Buffer.from(rejected.bytes, "base64") : Buffer.from(source);

/** The host could not judge it, so it still waits. */
export const lacksTools = ({ judgment }: Pick<Submission, "judgment">): boolean =>
  judgment?.fault?.kind === "no-tools";

export function attemptOf(id: string, sent: Submission): Attempt {
  const { name, at, assignments, version } = sent;
  const bytes = bytesOfFile(sent);
  const digest = createHash("sha256").update(`${name}\0`).update(bytes).digest("base64url");
  const attempt = { id, at, size: bytes.length, digest: digest.slice(0, 16), assignments };
  if (!sent.judgment || lacksTools(sent)) return attempt;
  const { verdict, architecture, figures } = sent.judgment;
  return {
    ...attempt,
    version,
    verdict,
    architecture,
    figures: figures && { instructions: figures.instructions, bytes: figures.bytes },
    isRanked: figures && !figures.unranked,
  };
}
