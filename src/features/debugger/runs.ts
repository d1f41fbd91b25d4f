/** A run is one player's copy of a program in the debugger. The store has its deal and inputs, which replay it. */

import { z } from "zod";
import type { Caller } from "../../core/arcade.js";
import { checkNotBanned } from "../../core/arcade.js";
import { DAY } from "../../core/calendar.js";
import { keys } from "../../core/keys.js";
import { Refusal } from "../../core/refusal.js";
import type { Input } from "../../emulator/keyboard.js";
import { DamagedSnapshotError } from "../../emulator/snapshot.js";
import { dealSchema, pseudonymInDeal } from "../../programs/deal.js";
import { KEPT, putHeld } from "../../programs/holdings.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import { buttonsSchema } from "../cartridges/manifest.js";
import { programsOfDeal } from "../cartridges/offer.js";
import { claimForDebugging } from "../play/sessions/claims.js";
import { checkMayDebug } from "./access.js";
import { type Action, type Debugged, historySchema, runStateSchema } from "./protocol.js";

/** Bytes of a run's inputs as JSON. This keeps the run's record under 64 KB. */
export const INPUTS_MAX = 24_000;

/** The game of a run that is of a player's own source. */
export const SOURCE_GAME = "source";

export const runSchema = z.object({
  /** The player's pseudonym, so that the record names nobody. */
  id: z.string(),
  game: z.string(),
  /** A cartridge's. */
  title: z.string().optional(),
  buttons: buttonsSchema.optional(),
  /** A cartridge's name, and who could debug it when it was dealt. */
  access: z
    .object({ name: z.string(), debug: z.boolean().optional(), authorMark: z.string().optional() })
    .optional(),
  /** A shared run has no id, and has the pseudonym of the player who shared it. */
  owner: z.string().optional(),
  deal: dealSchema,
  ...historySchema.shape,
  state: runStateSchema,
  /** Set when the next instruction reads input: how many inputs came before that read. */
  inputsTaken: z.int().optional(),
});
export type Run = z.infer<typeof runSchema>;

export interface RunResult extends Pick<Debugged, "view" | "notice" | "warnings"> {
  readonly run: Run;
}

export async function readRun({ place, player }: Caller, reader: Reader, id: string): Promise<Run> {
  const run = await reader.getIfReadable(runSchema, keys.run(place.venue, id));
  if (!run || id !== pseudonymInDeal(run.deal, player.id))
    throw new Refusal("refusal-run-gone", { most: KEPT.run });
  return run;
}

/** Loads, acts and commits. A player's actions go one at a time, so they take at most one worker. */
export function changeRun(
  caller: Caller,
  prepare: (reader: Reader) => Promise<Run>,
  action: Action,
): Promise<RunResult> {
  const { arcade, player } = caller;
  const { venue } = caller.place;
  checkNotBanned(caller);
  const act = async (transaction: Transaction, signal: AbortSignal): Promise<RunResult> => {
    const before = await prepare(transaction);
    await checkMayDebug(caller, before);
    const { id, deal, from, inputs } = before;
    const programs = await programsOfDeal(arcade, venue, deal);
    if (!programs) throw new Refusal("refusal-run-gone", { most: KEPT.run });
    const job = { id, argv: deal.argv, seed: deal.seed, from, inputs, state: before.state, action };
    const { state, ...shown } = await arcade.workers
      .run("debug", job, { venue, programs, signal })
      .catch((error) => {
        throw error instanceof DamagedSnapshotError
          ? new Refusal("refusal-run-gone", { most: KEPT.run })
          : error;
      });
    const run = { ...before, state, inputsTaken: shown.view.reads?.earlier };
    const until = Date.now() + DAY;
    await putHeld(caller, transaction, { kind: "run", key: keys.run(venue, id), until }, run);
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

export function actOnRun(caller: Caller, id: string, action: Action): Promise<RunResult> {
  return changeRun(caller, (reader) => readRun(caller, reader, id), action);
}

/** The input replaces whatever was typed at this read before, and all later inputs. */
export function typeInRun(
  caller: Caller,
  id: string,
  inputOf: (run: Run) => Input,
): Promise<RunResult> {
  const withInput = async (reader: Reader): Promise<Run> => {
    const run = await readRun(caller, reader, id);
    if (run.inputsTaken === undefined) throw new Refusal("refusal-not-waiting");
    const inputs = [...run.inputs.slice(0, run.inputsTaken), inputOf(run)];
    if (Buffer.byteLength(JSON.stringify(inputs)) > INPUTS_MAX)
      throw new Refusal("refusal-too-much-typed");
    return { ...run, inputs };
  };
  return changeRun(caller, withInput, { kind: "typed" });
}
