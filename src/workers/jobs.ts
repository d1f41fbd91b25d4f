/** The bot's side of every kind of work that runs in a worker. To add one, add a row here and in runners.ts. */

import { z } from "zod";
import type { RUNNERS } from "../cli/runners.js";
import { bytesSchema } from "../core/schemas.js";
import { assembleResultSchema } from "../features/asm/assemble.js";
import { ranSchema } from "../features/asm/ran.js";
import { uploadResultSchema } from "../features/cartridges/read-upload.js";
import { debuggedSchema } from "../features/debugger/protocol.js";
import {
  ownGameSchema,
  proofSchema,
  stagedSchema,
  unpackedSchema,
} from "../features/lab/job-results.js";
import { judgmentSchema } from "../features/lab/judge/verdict.js";
import { unusableSchema, workedSchema } from "../features/lab/judge/worked.js";
import { listResultSchema } from "../features/wordlists/list-file.js";
import { savedTurnSchema } from "../programs/line-turn.js";
import { playedSchema } from "../programs/played.js";

export type JobKind = keyof typeof RUNNERS;
export type InputOf<Kind extends JobKind> = Parameters<(typeof RUNNERS)[Kind]>[0];
export type ResultOf<Kind extends JobKind> = z.infer<(typeof JOBS)[Kind]["resultSchema"]>;

export interface Job<Input, Result> {
  /** Checked in the bot, since a hostile program may have taken the worker over. */
  readonly resultSchema: z.ZodType<Result>;
  /** How many of a program's turns it may have to run, if that is more than one. */
  turns?(input: Input): number;
}

type Jobs = { [Kind in JobKind]: Job<InputOf<Kind>, Awaited<ReturnType<(typeof RUNNERS)[Kind]>>> };

export const JOBS = {
  play: { resultSchema: playedSchema },
  // It replays every turn up to its position, and then searches from there.
  debug: { resultSchema: debuggedSchema, turns: ({ inputs }) => inputs.length + 2 },
  "check snapshot": { resultSchema: z.null() },
  "read upload": { resultSchema: uploadResultSchema },
  assemble: { resultSchema: assembleResultSchema },
  // The second is the replay that finds the warnings.
  "run source": { resultSchema: ranSchema, turns: () => 2 },
  judge: { resultSchema: judgmentSchema },
  "stage case": { resultSchema: stagedSchema },
  "work out exercise": { resultSchema: z.union([workedSchema, unusableSchema]) },
  "unpack exercise": { resultSchema: z.union([unpackedSchema, unusableSchema]) },
  "prove exercise": { resultSchema: z.union([proofSchema, unusableSchema]) },
  "make results": { resultSchema: z.object({ sheet: bytesSchema, zip: bytesSchema.optional() }) },
  "link own game": { resultSchema: ownGameSchema },
  "run line": { resultSchema: savedTurnSchema },
  probe: { resultSchema: z.object({ worker: z.boolean(), tools: z.boolean() }) },
  "read word list": { resultSchema: listResultSchema },
} satisfies Jobs;
