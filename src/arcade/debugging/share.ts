/** A run as it stands, kept so that others can open copies of it. */

import { pseudonymInDeal } from "../../games/deal.js";
import type { Reader } from "../../store/reader.js";
import type { Caller } from "../arcade.js";
import { DAY } from "../calendar.js";
import { claimForDebugging } from "../cartridges/claims.js";
import { keys, newId } from "../keys.js";
import { Refusal } from "../refusal.js";
import { checkNotJustShared } from "../sharing.js";
import { changeRun, type Run, type RunResult, readRun, runSchema } from "./runs.js";

const SHARED_FOR = 7 * DAY;

/** Returns the shared run's id, with what the run shows. */
export async function shareRun(
  caller: Caller,
  runId: string,
): Promise<{ id: string; result: RunResult }> {
  const { venue } = caller.place;
  const id = newId();
  const markShared = async (reader: Reader): Promise<Run> => {
    const run = await readRun(caller, reader, runId);
    checkNotJustShared(run);
    return { ...run, sharedAt: Date.now() };
  };
  const result = await changeRun(caller, markShared, { kind: "look" });
  const until = Date.now() + SHARED_FOR;
  await caller.arcade.store.transact(async (transaction) => {
    transaction.put(keys.run(venue, id), { ...result.run, id: "", sharedAt: undefined }, until);
    await claimForDebugging(transaction, venue, result.run.deal, until);
  });
  return { id, result };
}

export function openShared(caller: Caller, id: string): Promise<RunResult> {
  const copy = async (reader: Reader): Promise<Run> => {
    const run = await reader.getIfReadable(runSchema, keys.run(caller.place.venue, id));
    // Any other record is somebody's own run.
    if (run?.id !== "") throw new Refusal({ kind: "share gone" });
    return { ...run, id: pseudonymInDeal(run.deal, caller.player.id) };
  };
  return changeRun(caller, copy, { kind: "look" });
}
