/** `/asm`: builds a player's source, runs it, and takes what they type. */

import { type Arcade, type Caller, checkNotBanned, labRefusal } from "../../core/arcade.js";
import { MINUTE } from "../../core/calendar.js";
import { keys } from "../../core/keys.js";
import { rateLimit } from "../../core/rates.js";
import { Refusal } from "../../core/refusal.js";
import { shortened } from "../../core/text.js";
import { type Input, NO_INPUT, TRANSCRIPT_MAX } from "../../emulator/keyboard.js";
import type { Needs } from "../../emulator/libraries.js";
import { type Deal, newDeal } from "../../programs/deal.js";
import { takeTurn, withInput } from "../../programs/run.js";
import { keepLibraries } from "../../programs/store.js";
import type { Transaction } from "../../store/transaction.js";
import { BuildError } from "../../toolchain/fault.js";
import { openRun } from "../debugger/open.js";
import { type RunResult, SOURCE_GAME } from "../debugger/runs.js";
import { countShare } from "../debugger/share.js";
import { assembleJob } from "./jobs.js";
import {
  newSourceRun,
  readSourceRun,
  type Source,
  type SourceRun,
  saveSourceRun,
  sourceGone,
} from "./records.js";

export const RUNS_A_MINUTE = 60;
const SAVED_MAX = 512 * 1024;

const countRuns = rateLimit(RUNS_A_MINUTE, MINUTE, "refusal-too-many-runs");

export function checkMayAssemble(caller: Caller): void {
  checkNotBanned(caller);
  if (!caller.arcade.workers.confinement.toolchains) throw labRefusal(caller.arcade);
}

export function countRun({ arcade, player }: Caller): void {
  countRuns(arcade, player.id);
}

/** Runs the first turn, or with an input the next. */
async function afterTurn(
  { arcade, place: { venue } }: Caller,
  run: SourceRun,
  input?: Input,
): Promise<SourceRun> {
  const { built, result: before } = run;
  const inputs = input ? withInput(run.inputs, input) : [];
  const from = before?.process
    ? { process: before.process, screen: before.state.screen }
    : undefined;
  const wanted = { from, input: input ?? NO_INPUT, checked: inputs, savedMax: SAVED_MAX };
  const turn = built && (await takeTurn({ arcade, venue, deal: built.deal, built }, wanted));
  if (!turn) throw sourceGone();
  const { output: _, printed, ...result } = turn;
  const transcript = shortened(`${run.transcript ?? ""}${printed}`, TRANSCRIPT_MAX);
  return { ...run, inputs, transcript, result };
}

export async function dealSource(
  arcade: Arcade,
  built: { hash: string; needs?: Needs },
): Promise<Deal> {
  const libraries = await keepLibraries(arcade.store, built.needs);
  return {
    ...newDeal({ program: built, argv: ["a.out"], opening: "" }),
    source: { libraries },
  };
}

/** Runs the first turn, if there is a program, and stores the run. */
export async function runBuilt(caller: Caller, given: SourceRun): Promise<SourceRun> {
  const run = given.built ? await afterTurn(caller, given) : given;
  await caller.arcade.store.transact((transaction) => saveSourceRun(caller, transaction, run));
  return run;
}

/** A source that does not build is stored too, so that it can be edited and shared. */
export async function submitSource(caller: Caller, given: Source): Promise<SourceRun> {
  const { arcade, place } = caller;
  checkMayAssemble(caller);
  countRun(caller);
  const run = newSourceRun(caller, given);
  try {
    const built = await arcade.workers.run(assembleJob, given, { venue: place.venue });
    const deal = await dealSource(arcade, built);
    return await runBuilt(caller, { ...run, built: { ...built, deal } });
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    return runBuilt(caller, { ...run, fault: error.fault });
  }
}

export function typeInSource(caller: Caller, id: string, input: Input): Promise<SourceRun> {
  const { queues, store } = caller.arcade;
  checkNotBanned(caller);
  const act = async (transaction: Transaction): Promise<SourceRun> => {
    const before = await readSourceRun(caller, transaction, id);
    if (!before.result?.process) throw new Refusal("refusal-not-waiting");
    const run = await afterTurn(caller, before, input);
    await saveSourceRun(caller, transaction, run);
    return run;
  };
  return queues.acquire(keys.source(caller.place.venue, id), () => store.transact(act));
}

export async function shareSource(caller: Caller, id: string): Promise<SourceRun> {
  checkNotBanned(caller);
  const run = await readSourceRun(caller, caller.arcade.store, id);
  countShare(caller, run);
  return run;
}

/** At the first instruction, with what has been typed so far ready to be read again. */
export function debugSource(caller: Caller, id: string): Promise<RunResult> {
  return openRun(caller, "main", async (reader) => {
    const { name, built, inputs, author } = await readSourceRun(caller, reader, id);
    if (!built) throw new Refusal("refusal-nothing-to-debug");
    return {
      game: SOURCE_GAME,
      title: name,
      deal: built.deal,
      built: built.packed ? { packed: built.packed } : undefined,
      author,
      inputs,
    };
  });
}
