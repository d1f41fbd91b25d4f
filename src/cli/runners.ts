/** The worker's side of each job. Its code is loaded when it is first run, so that a worker starts quickly. */

import type { CpuBudget } from "../emulator/cpu-budget.js";
import type { Emulator } from "../emulator/emulator.js";
import type { PackedProgram } from "../emulator/program.js";
import { restoreProcess } from "../emulator/snapshot.js";
import type { AssembleJob } from "../features/asm/assemble.js";
import type { SourceJob } from "../features/asm/turn.js";
import type { UploadJob } from "../features/cartridges/read-upload.js";
import type { DebugJob } from "../features/debugger/protocol.js";
import type { ProveJob } from "../features/lab/course/read-upload.js";
import type { ExerciseFiles } from "../features/lab/exercise/read.js";

import type { ResultsJob } from "../features/lab/gradebook/write-results.js";
import type { Court, Submitted } from "../features/lab/judge/judge.js";
import type { StageJob } from "../features/lab/judge/stage.js";
import type { OwnGameJob } from "../features/lab/own-game/link.js";
import type { ListJob } from "../features/wordlists/list-file.js";
import type { LineJob } from "../programs/line-turn.js";
import type { TurnJob } from "../programs/turn.js";
import type { Workshop } from "../toolchain/workshop.js";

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
    const { playTurn } = await import("../programs/turn.js");
    return (await playTurn(emulator, program, turn, budget)).played;
  },
  async debug(action: DebugJob, { exactEmulator, emulator, program, budget }: Tools) {
    const { debug } = await import("../features/debugger/act.js");
    return debug(exactEmulator, emulator.engine, program, action, budget);
  },
  async "check snapshot"(saved: Uint8Array, { program }: Tools) {
    await restoreProcess(program, saved);
    return null;
  },
  async "read upload"(upload: UploadJob, { workshop }: Tools) {
    const { readUpload } = await import("../features/cartridges/read-upload.js");
    return readUpload(upload, workshop);
  },
  async assemble(source: AssembleJob, tools: Tools) {
    const { assemble } = await import("../features/asm/assemble.js");
    return assemble(courtOf(tools).workshop, source);
  },
  async "run source"(turn: SourceJob, { emulator, program, budget }: Tools) {
    const { runSource } = await import("../features/asm/turn.js");
    return runSource(emulator, program, turn, budget);
  },
  async judge(solution: Submitted & { secret: string }, tools: Tools) {
    const { judge } = await import("../features/lab/judge/judge.js");
    return judge(courtOf(tools), solution, solution.secret);
  },
  async "stage case"(failure: StageJob, tools: Tools) {
    const { stageCase } = await import("../features/lab/judge/stage.js");
    return stageCase(courtOf(tools), failure);
  },
  async "work out exercise"(files: ExerciseFiles, tools: Tools) {
    const { orUnusable, workOut } = await import("../features/lab/judge/examine.js");
    const { readExercise } = await import("../features/lab/exercise/read.js");
    return orUnusable(() => workOut(courtOf(tools), readExercise(files)));
  },
  async "unpack exercise"(zip: Uint8Array) {
    const { orUnusable } = await import("../features/lab/judge/examine.js");
    const { unpackExercise } = await import("../features/lab/course/read-upload.js");
    return orUnusable(() => unpackExercise(zip));
  },
  async "prove exercise"(proof: ProveJob, tools: Tools) {
    const { orUnusable } = await import("../features/lab/judge/examine.js");
    const { proveExercise } = await import("../features/lab/course/read-upload.js");
    return orUnusable(() => proveExercise(courtOf(tools), proof));
  },
  async "make results"(results: ResultsJob) {
    const { writeResults } = await import("../features/lab/gradebook/write-results.js");
    return writeResults(results);
  },
  async "link own game"(game: OwnGameJob, tools: Tools) {
    const { linkOwnGame } = await import("../features/lab/own-game/link.js");
    return linkOwnGame(courtOf(tools), tools.emulator, game);
  },
  async "run line"(line: LineJob, { emulator, program, budget }: Tools) {
    const { runLine } = await import("../programs/line-turn.js");
    return runLine(emulator, program, line, budget);
  },
  async probe(_: null, { workshop }: Tools) {
    const { CANARY, canRead, holdsTools } = await import("../workers/jail/probe.js");
    return { worker: !(await canRead(CANARY)), tools: !!workshop && (await holdsTools(workshop)) };
  },
  async "read word list"(list: ListJob) {
    const { readListFile } = await import("../features/wordlists/list-file.js");
    return readListFile(list);
  },
};
