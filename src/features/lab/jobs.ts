/** The lab's work in a worker. Each job imports its own code, so the bot does not load the judge. */

import { z } from "zod";
import { bytesSchema } from "../../core/schemas.js";
import { architectureSchema } from "../../emulator/arch/index.js";
import { inputSchema } from "../../emulator/keyboard.js";
import { needsSchema } from "../../emulator/libraries.js";
import { MiB } from "../../emulator/limits.js";
import { FOLDER_ENTRIES_MAX } from "../../programs/zip.js";
import { SOURCE_BYTES_MAX } from "../../toolchain/source.js";
import { job, type Tools, workshopOf } from "../../workers/job.js";
import { assembledSchema } from "../asm/built.js";
import type { ProveJob } from "./course/read-upload.js";
import { type ExerciseFiles, exerciseFilesSchema } from "./exercise/files.js";
import { CASE_MAX } from "./exercise/manifest.js";
import { listingSchema, readExercise } from "./exercise/read.js";
import type { ResultsJob } from "./gradebook/write-results.js";
import type { HandIn } from "./judge/hand-in.js";
import type { Submitted } from "./judge/judge.js";
import { turnsFor } from "./judge/limits.js";
import type { StageJob } from "./judge/stage.js";
import type { JudgeTools } from "./judge/trial.js";
import { expectedSchema, INPUTS_KEPT, judgmentSchema, STAGED_MAX } from "./judge/verdict.js";
import type { OwnGameJob } from "./own-game/link.js";

function judgeToolsOf(tools: Tools, files?: ExerciseFiles): JudgeTools {
  const { emulator, budget } = tools;
  if (files) budget.multiply(turnsFor(files));
  return { emulator, workshop: workshopOf(tools), check: () => budget.check() };
}

export const judgeJob = job(
  "lab: judge",
  judgmentSchema,
  async (solution: Submitted & { secret: string }, tools) =>
    (await import("./judge/judge.js")).judge(
      judgeToolsOf(tools, solution.exercise),
      solution,
      solution.secret,
    ),
  ({ exercise }) => turnsFor(exercise),
);

const stagedSchema = z.object({
  built: assembledSchema,
  process: z.base64().max(STAGED_MAX),
  opensAt: z.enum(["start", "main", "callee"]),
  inputs: z.array(inputSchema.extend({ text: z.string().max(MiB) })).max(INPUTS_KEPT),
  unused: z.array(z.string().max(4)).max(40),
});
export type Staged = z.infer<typeof stagedSchema>;

export const stageCaseJob = job(
  "lab: stage case",
  stagedSchema.nullable(),
  async (failure: StageJob, tools) =>
    (await import("./judge/stage.js")).stageCase(judgeToolsOf(tools, failure.exercise), failure),
  ({ exercise }) => turnsFor(exercise),
);

export const runReferencesJob = job(
  "lab: run references",
  expectedSchema,
  async (files: ExerciseFiles, tools) =>
    (await import("./judge/prove.js")).runReferences(
      judgeToolsOf(tools, files),
      readExercise(files),
    ),
  turnsFor,
);

export const unpackExerciseJob = job(
  "lab: unpack exercise",
  z.object({ folder: z.string().max(100), files: exerciseFilesSchema }),
  async (file: { name: string; bytes: Uint8Array }) =>
    (await import("./course/read-upload.js")).unpackExercise(file),
);

export const proveExerciseJob = job(
  "lab: prove exercise",
  z.object({ listing: listingSchema, expected: expectedSchema, hasRandom: z.boolean() }),
  async (proof: ProveJob, tools) =>
    (await import("./course/read-upload.js")).proveExercise(
      judgeToolsOf(tools, proof.files),
      proof,
    ),
  ({ files }) => turnsFor(files),
);

export const writeResultsJob = job(
  "lab: write results",
  z.object({ sheet: bytesSchema, zip: bytesSchema }),
  async (results: ResultsJob) =>
    (await import("./gradebook/write-results.js")).writeResults(results),
);

export const linkOwnGameJob = job(
  "lab: link own game",
  z.object({ packed: bytesSchema, needs: needsSchema.optional(), opening: z.string().max(100) }),
  async (game: OwnGameJob, tools) =>
    (await import("./own-game/link.js")).linkOwnGame(judgeToolsOf(tools), game),
);

const playableSchema = z.object({
  packed: bytesSchema,
  needs: needsSchema.optional(),
  args: z.array(z.string().max(CASE_MAX)).max(CASE_MAX),
  /** The source that has the entry. */
  main: z.object({
    name: z.string().max(200),
    source: z.string().max(SOURCE_BYTES_MAX),
    architecture: architectureSchema,
  }),
});
export type Playable = z.infer<typeof playableSchema>;

export const buildToPlayJob = job(
  "lab: build to play",
  playableSchema,
  async (submitted: Submitted, tools) =>
    (await import("./judge/open-hand-in.js")).buildToPlay(judgeToolsOf(tools), submitted),
);

export const readFileJob = job(
  "lab: read file",
  z.object({
    paths: z.array(z.string().max(200)).max(FOLDER_ENTRIES_MAX),
    bytes: bytesSchema.optional(),
  }),
  async (wanted: HandIn & { index?: number }) =>
    (await import("./judge/open-hand-in.js")).readFileIn(wanted),
);
