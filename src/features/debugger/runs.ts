/** One player's run of a program in the debugger. */

import { z } from "zod";
import { type Caller, checkMayMark, checkNotBanned } from "../../core/arcade.js";
import { DAY } from "../../core/calendar.js";
import { keys, newId } from "../../core/keys.js";
import { Refusal } from "../../core/refusal.js";
import type { Input } from "../../emulator/keyboard.js";
import { type Deal, pseudonymInDeal } from "../../programs/deal.js";
import { KEPT, putHeld } from "../../programs/holdings.js";
import { buttonsSchema } from "../../programs/keyboard.js";
import { claimForDebugging } from "../../programs/quota.js";
import { runOnDeal, runSchema, withInput } from "../../programs/run.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import { checkMayDebug } from "./access.js";
import { debugJob } from "./jobs.js";
import { type DebugAction, type Debugged, runStateSchema } from "./protocol.js";

/** The game of a run that is of a player's own source. */
export const SOURCE_GAME = "source";

export const debugRunSchema = runSchema.extend({
  /** It begins with the player's pseudonym, so that the record names nobody. */
  id: z.string(),
  game: z.string(),
  /** The cartridge's title, or the source's file name. */
  title: z.string().optional(),
  buttons: buttonsSchema.optional(),
  /** A program that was built from a source, so that the run outlasts the source's record. */
  built: z.object({ packed: z.string() }).optional(),
  /** A cartridge's name, and who could debug it when it was dealt. */
  access: z
    .object({ name: z.string(), debug: z.boolean().optional(), authorMark: z.string().optional() })
    .optional(),
  /** A shared run has no id, and has the pseudonym of the player who shared it. */
  owner: z.string().optional(),
  /** The student whose hand-in a marker is debugging. */
  author: z.string().optional(),
  state: runStateSchema,
  /** Set when the next instruction reads input: how many inputs came before that read. */
  inputsTaken: z.int().optional(),
});
export type DebugRun = z.infer<typeof debugRunSchema>;

export interface RunResult extends Pick<Debugged, "view" | "notice" | "warnings" | "printed"> {
  readonly run: DebugRun;
}

const runGone = (): Refusal => new Refusal("refusal-run-gone", { most: KEPT.run });

/** Each opening is a run of its own, so that a tap on one message changes no other. */
export const newRunId = (deal: Deal, { player }: Caller): string =>
  pseudonymInDeal(deal, player.id) + newId();

export async function readRun(caller: Caller, reader: Reader, id: string): Promise<DebugRun> {
  const { place, player } = caller;
  const run = await reader.getIfReadable(debugRunSchema, keys.run(place.venue, id));
  if (!run || !id.startsWith(pseudonymInDeal(run.deal, player.id))) throw runGone();
  if (run.author) checkMayMark(caller);
  return run;
}

/** Loads, acts and commits. A player's actions go one at a time, so they take at most one worker. */
export function changeRun(
  caller: Caller,
  prepare: (reader: Reader) => Promise<DebugRun>,
  action: DebugAction,
): Promise<RunResult> {
  const { arcade, player } = caller;
  const { venue } = caller.place;
  checkNotBanned(caller);
  const act = async (transaction: Transaction, signal: AbortSignal): Promise<RunResult> => {
    const before = await prepare(transaction);
    await checkMayDebug(caller, before);
    const { id, deal, built, from, inputs } = before;
    const job = { id, argv: deal.argv, seed: deal.seed, from, inputs, state: before.state, action };
    const debugged = await runOnDeal({ arcade, venue, deal, built, signal }, debugJob, job);
    if (!debugged) throw runGone();
    const { state, ...shown } = debugged;
    const run = { ...before, state, inputsTaken: shown.view.reads?.earlier };
    const until = Date.now() + DAY;
    const files = run.game === SOURCE_GAME && deal.upload ? deal.program : undefined;
    await putHeld(
      caller,
      transaction,
      { kind: "run", key: keys.run(venue, id), until, files },
      run,
    );
    await claimForDebugging(transaction, venue, deal, until);
    return { run, ...shown };
  };
  // Starting over is how a player gets out of a Continue that does not end.
  const startsOver = action.kind === "open" || action.kind === "restart";
  return arcade.queues.acquire(
    keys.run(venue, player.id),
    (signal) => arcade.store.transact((transaction) => act(transaction, signal)),
    { cancelsWith: startsOver ? new Refusal("refusal-action-cancelled") : undefined },
  );
}

export function actOnRun(caller: Caller, id: string, action: DebugAction): Promise<RunResult> {
  return changeRun(caller, (reader) => readRun(caller, reader, id), action);
}

/** The input replaces whatever was typed at this read before, and all later inputs. */
export function typeInRun(
  caller: Caller,
  id: string,
  inputOf: (run: DebugRun) => Input,
): Promise<RunResult> {
  const typed = async (reader: Reader): Promise<DebugRun> => {
    const run = await readRun(caller, reader, id);
    if (run.inputsTaken === undefined) throw new Refusal("refusal-not-waiting");
    return { ...run, inputs: withInput(run.inputs.slice(0, run.inputsTaken), inputOf(run)) };
  };
  return changeRun(caller, typed, { kind: "typed" });
}
