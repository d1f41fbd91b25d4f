/** The worker's side of each job. Its code is loaded when it is first run, so that a worker starts quickly. */

import type { CpuBudget } from "../emulator/cpu-budget.js";
import type { Emulator } from "../emulator/emulator.js";
import type { PackedProgram } from "../emulator/program.js";
import { restoreProcess } from "../emulator/snapshot.js";
import type { TurnJob } from "../games/cartridges/play.js";
import type { UploadJob } from "../games/cartridges/upload.js";
import type { DebugJob } from "../games/debugger/job.js";
import type { OwnGameJob } from "../games/labs/own-game.js";
import type { StageJob } from "../games/labs/stage.js";

import type { ProveJob } from "../games/labs/upload.js";

import type { ResultsJob } from "../games/labs/write-results.js";

import type { AssembleJob } from "../games/source/assemble.js";
import type { SourceJob } from "../games/source/run.js";
import type { LineJob } from "../games/turn.js";
import type { ListJob } from "../games/words/list-file.js";
import type { ExerciseFiles } from "../lab/exercise/read.js";
import type { Court, Submitted } from "../lab/judge/judge.js";
import type { Workshop } from "../lab/workshop.js";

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

function courtOf({ emulator, workshop, budget }: Tools): Court {
  if (!workshop) throw new Error("This worker may assemble nothing.");
  return { engine: emulator.engine, workshop, check: () => budget.check() };
}

export const RUNNERS = {
  async play(turn: TurnJob, { emulator, program, budget }: Tools) {
    const { playTurn } = await import("../games/cartridges/play.js");
    return (await playTurn(emulator, program, turn, budget)).played;
  },
  async debug(action: DebugJob, { exactEmulator, emulator, program, budget }: Tools) {
    const { debug } = await import("../games/debugger/act.js");
    return debug(exactEmulator, emulator.engine, program, action, budget);
  },
  async "check snapshot"(saved: Uint8Array, { program }: Tools) {
    await restoreProcess(program, saved);
    return null;
  },
  async "read upload"(upload: UploadJob, { workshop }: Tools) {
    const { readUpload } = await import("../games/cartridges/upload.js");
    return readUpload(upload, workshop);
  },
  async assemble(source: AssembleJob, tools: Tools) {
    const { assemble } = await import("../games/source/assemble.js");
    return assemble(courtOf(tools).workshop, source);
  },
  async "run source"(turn: SourceJob, { emulator, program, budget }: Tools) {
    const { runSource } = await import("../games/source/run.js");
    return runSource(emulator, program, turn, budget);
  },
  async judge(solution: Submitted & { secret: string }, tools: Tools) {
    const { judge } = await import("../lab/judge/judge.js");
    return judge(courtOf(tools), solution, solution.secret);
  },
  async "stage case"(failure: StageJob, tools: Tools) {
    const { stageCase } = await import("../games/labs/stage.js");
    return stageCase(courtOf(tools), failure);
  },
  async "work out exercise"(files: ExerciseFiles, tools: Tools) {
    const { orUnusable, workOut } = await import("../lab/judge/examine.js");
    const { readExercise } = await import("../lab/exercise/read.js");
    return orUnusable(() => workOut(courtOf(tools), readExercise(files)));
  },
  async "unpack exercise"(zip: Uint8Array) {
    const { orUnusable } = await import("../lab/judge/examine.js");
    const { unpackExercise } = await import("../games/labs/upload.js");
    return orUnusable(() => unpackExercise(zip));
  },
  async "prove exercise"(proof: ProveJob, tools: Tools) {
    const { orUnusable } = await import("../lab/judge/examine.js");
    const { proveExercise } = await import("../games/labs/upload.js");
    return orUnusable(() => proveExercise(courtOf(tools), proof));
  },
  async "make results"(results: ResultsJob) {
    const { writeResults } = await import("../games/labs/write-results.js");
    return writeResults(results);
  },
  async "link own game"(game: OwnGameJob, tools: Tools) {
    const { linkOwnGame } = await import("../games/labs/own-game.js");
    return linkOwnGame(courtOf(tools), tools.emulator, game);
  },
  async "run line"(line: LineJob, { emulator, program, budget }: Tools) {
    const { runLine } = await import("../games/turn.js");
    return runLine(emulator, program, line, budget);
  },
  async probe(_: null, { workshop }: Tools) {
    const { CANARY, canRead, holdsTools } = await import("./jail/probe.js");
    return { worker: !(await canRead(CANARY)), tools: !!workshop && (await holdsTools(workshop)) };
  },
  async "read word list"(list: ListJob) {
    const { readListFile } = await import("../games/words/list-file.js");
    return readListFile(list);
  },
};
