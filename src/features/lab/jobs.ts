import { z } from "zod";
import { bytesSchema } from "../../core/schemas.js";
import type { Tools } from "../../workers/job.js";
import { job, workshopOf } from "../../workers/job.js";
import type { ProveJob } from "./course/read-upload.js";
import type { ExerciseFiles } from "./exercise/read.js";
import { readExercise } from "./exercise/read.js";
import type { ResultsJob } from "./gradebook/write-results.js";
import {
  ownGameSchema,
  provenExerciseSchema,
  stagedSchema,
  unpackedSchema,
} from "./job-results.js";
import { expectedSchema } from "./judge/expected.js";
import type { JudgeTools, Submitted } from "./judge/judge.js";
import type { StageJob } from "./judge/stage.js";
import { judgmentSchema } from "./judge/verdict.js";
import type { OwnGameJob } from "./own-game/link.js";

function judgeToolsOf(tools: Tools): JudgeTools {
  return {
    engine: tools.emulator.engine,
    workshop: workshopOf(tools),
    check: () => tools.budget.check(),
  };
}

export const judgeJob = job(
  "lab: judge",
  judgmentSchema,
  async (solution: Submitted & { secret: string }, tools) =>
    (await import("./judge/judge.js")).judge(judgeToolsOf(tools), solution, solution.secret),
);

export const stageCaseJob = job("lab: stage case", stagedSchema, async (failure: StageJob, tools) =>
  (await import("./judge/stage.js")).stageCase(judgeToolsOf(tools), failure),
);

export const runReferencesJob = job(
  "lab: run references",
  expectedSchema,
  async (files: ExerciseFiles, tools) =>
    (await import("./judge/examine.js")).runReferences(judgeToolsOf(tools), readExercise(files)),
);

export const unpackExerciseJob = job(
  "lab: unpack exercise",
  unpackedSchema,
  async (zip: Uint8Array) => (await import("./course/read-upload.js")).unpackExercise(zip),
);

export const proveExerciseJob = job(
  "lab: prove exercise",
  provenExerciseSchema,
  async (proof: ProveJob, tools) =>
    (await import("./course/read-upload.js")).proveExercise(judgeToolsOf(tools), proof),
);

export const writeResultsJob = job(
  "lab: write results",
  z.object({ sheet: bytesSchema, zip: bytesSchema.optional() }),
  async (results: ResultsJob) =>
    (await import("./gradebook/write-results.js")).writeResults(results),
);

export const linkOwnGameJob = job(
  "lab: link own game",
  ownGameSchema,
  async (game: OwnGameJob, tools) =>
    (await import("./own-game/link.js")).linkOwnGame(judgeToolsOf(tools), tools.emulator, game),
);
