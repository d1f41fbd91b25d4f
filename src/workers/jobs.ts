/** Every kind of work that runs in a worker. To add one, add a row. */

import { z } from "zod";
import type { CpuBudget } from "../emulator/cpu-budget.js";
import type { Emulator } from "../emulator/emulator.js";
import type { PackedProgram } from "../emulator/program.js";
import { restoreProcess } from "../emulator/snapshot.js";
import { playedSchema, playTurn, type TurnJob } from "../games/cartridges/play.js";
import { readUpload, type UploadJob, uploadResultSchema } from "../games/cartridges/upload.js";
import { debug } from "../games/debugger/act.js";
import { type DebugJob, debuggedSchema } from "../games/debugger/job.js";
import { linkOwnGame, type OwnGameJob, ownGameSchema } from "../games/labs/own-game.js";
import { type StageJob, stageCase, stagedSchema } from "../games/labs/stage.js";
import {
  proveExercise,
  provenSchema,
  unpackExercise,
  unpackedSchema,
} from "../games/labs/upload.js";
import { type AssembleJob, assemble, assembleResultSchema } from "../games/source/assemble.js";
import { ranSchema, runSource, type SourceJob } from "../games/source/run.js";
import { type LineJob, runLine, savedTurnSchema } from "../games/turn.js";
import { type ListJob, listResultSchema, readListFile } from "../games/words/list-file.js";
import { type ExerciseFiles, readExercise } from "../lab/exercise/read.js";
import { orUnusable, unusableSchema, workedSchema, workOut } from "../lab/judge/examine.js";
import { type Court, judge, type Submitted } from "../lab/judge/judge.js";
import { judgmentSchema } from "../lab/judge/verdict.js";
import type { Workshop } from "../lab/workshop.js";
import { CANARY, canRead, holdsTools } from "./jail/probe.js";

/** What a worker lends to the job that it is running. */
export interface Tools {
  /** Only for a job that was sent with one. */
  readonly program: PackedProgram;
  readonly emulator: Emulator;
  /** On the slower engine that can stop at any instruction. */
  readonly exactEmulator: Emulator;
  readonly budget: CpuBudget;
  /** Undefined if nothing may be assembled. */
  readonly workshop: Workshop | undefined;
}

export interface Job<Input, Result> {
  /** Runs in the worker. */
  run(input: Input, tools: Tools): Result | Promise<Result>;
  /** Checked in the bot, since a hostile program may have taken the worker over. */
  readonly resultSchema: z.ZodType<Result>;
  /** How many of a program's turns it may have to run, if that is more than one. */
  turns?(input: Input): number;
}

const job = <Input, Result>(row: Job<Input, Result>): Job<Input, Result> => row;

function courtOf({ emulator, workshop, budget }: Tools): Court {
  if (!workshop) throw new Error("This worker may assemble nothing.");
  return { engine: emulator.engine, workshop, check: () => budget.check() };
}

export const JOBS = {
  play: job({
    run: (turn: TurnJob, { emulator, program, budget }) =>
      playTurn(emulator, program, turn, budget).then(({ played }) => played),
    resultSchema: playedSchema,
  }),
  debug: job({
    run: (action: DebugJob, { exactEmulator, emulator, program, budget }) =>
      debug(exactEmulator, emulator.engine, program, action, budget),
    resultSchema: debuggedSchema,
    // It replays every turn up to its position, and then searches from there.
    turns: ({ inputs }) => inputs.length + 2,
  }),
  "check snapshot": job({
    run: (saved: Uint8Array, { program }) => restoreProcess(program, saved).then(() => null),
    resultSchema: z.null(),
  }),
  "read upload": job({
    run: (upload: UploadJob, { workshop }) => readUpload(upload, workshop),
    resultSchema: uploadResultSchema,
  }),
  assemble: job({
    run: (source: AssembleJob, tools) => assemble(courtOf(tools).workshop, source),
    resultSchema: assembleResultSchema,
  }),
  "run source": job({
    run: (turn: SourceJob, { emulator, program, budget }) =>
      runSource(emulator, program, turn, budget),
    resultSchema: ranSchema,
    // The second is the replay that finds the warnings.
    turns: () => 2,
  }),
  judge: job({
    run: (solution: Submitted & { seed: number }, tools) =>
      judge(courtOf(tools), solution, solution.seed),
    resultSchema: judgmentSchema,
  }),
  "stage case": job({
    run: (failure: StageJob, tools) => stageCase(courtOf(tools), failure),
    resultSchema: stagedSchema,
  }),
  "work out exercise": job({
    run: (files: ExerciseFiles, tools) =>
      orUnusable(() => workOut(courtOf(tools), readExercise(files))),
    resultSchema: z.union([workedSchema, unusableSchema]),
  }),
  "unpack exercise": job({
    run: (zip: Uint8Array) => orUnusable(() => unpackExercise(zip)),
    resultSchema: z.union([unpackedSchema, unusableSchema]),
  }),
  "prove exercise": job({
    run: (files: ExerciseFiles, tools) => orUnusable(() => proveExercise(courtOf(tools), files)),
    resultSchema: z.union([provenSchema, unusableSchema]),
  }),
  "link own game": job({
    run: (game: OwnGameJob, tools) => linkOwnGame(courtOf(tools), tools.emulator, game),
    resultSchema: ownGameSchema,
  }),
  "run line": job({
    run: (line: LineJob, { emulator, program, budget }) => runLine(emulator, program, line, budget),
    resultSchema: savedTurnSchema,
  }),
  probe: job({
    run: async (_: null, { workshop }) => ({
      worker: !(await canRead(CANARY)),
      tools: !!workshop && (await holdsTools(workshop)),
    }),
    resultSchema: z.object({ worker: z.boolean(), tools: z.boolean() }),
  }),
  "read word list": job({
    run: (list: ListJob) => readListFile(list),
    resultSchema: listResultSchema,
  }),
};

export type JobKind = keyof typeof JOBS;
export type InputOf<Kind extends JobKind> = Parameters<(typeof JOBS)[Kind]["run"]>[0];
export type ResultOf<Kind extends JobKind> = z.infer<(typeof JOBS)[Kind]["resultSchema"]>;
