/** A run as it stands, kept so that others can open copies of it. */

import type { Caller } from "../../core/arcade.js";
import { DAY } from "../../core/calendar.js";
import { keys, newId } from "../../core/keys.js";
import { rateLimit, SHARE_EVERY } from "../../core/rates.js";
import { Refusal } from "../../core/refusal.js";
import { pseudonymIn } from "../../core/settings.js";
import { putHeld } from "../../programs/holdings.js";
import { claimForDebugging } from "../../programs/quota.js";
import type { Reader } from "../../store/reader.js";
import {
  actOnRun,
  changeRun,
  type DebugRun,
  debugRunSchema,
  newRunId,
  type RunResult,
} from "./runs.js";

const SHARED_FOR = 7 * DAY;

const countShares = rateLimit(1, SHARE_EVERY, "refusal-just-shared");

/** The limit is the player's, since they can open any number of runs. */
export function countShare(
  { arcade, place, player }: Caller,
  { author }: Pick<DebugRun, "author">,
): void {
  if (author) throw new Refusal("refusal-not-yours-to-share");
  countShares(arcade, `${place.venue}:${player.id}`);
}

/** Returns the shared run's id, with what the run shows. */
export async function shareRun(
  caller: Caller,
  runId: string,
): Promise<{ id: string; result: RunResult }> {
  const { venue } = caller.place;
  const result = await actOnRun(caller, runId, { kind: "look" });
  countShare(caller, result.run);
  const [id, until] = [newId(), Date.now() + SHARED_FOR];
  const shared: DebugRun = { ...result.run, id: "", owner: pseudonymIn(venue, caller.player.id) };
  await caller.arcade.store.transact(async (transaction) => {
    await putHeld(caller, transaction, { kind: "share", key: keys.run(venue, id), until }, shared);
    await claimForDebugging(transaction, venue, shared.deal, until);
  });
  return { id, result };
}

export function openShared(caller: Caller, id: string): Promise<RunResult> {
  const copy = async (reader: Reader): Promise<DebugRun> => {
    const run = await reader.getIfReadable(debugRunSchema, keys.run(caller.place.venue, id));
    // Any other record is somebody's own run.
    if (run?.id !== "") throw new Refusal("refusal-share-gone");
    return { ...run, id: newRunId(run.deal, caller), owner: undefined };
  };
  return changeRun(caller, copy, { kind: "look" });
}
