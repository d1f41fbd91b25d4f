/** What is stored of `/asm`: a record for each run, and for each text that could not be run. */

import { z } from "zod";
import { type Caller, checkMayMark } from "../../core/arcade.js";
import { DAY } from "../../core/calendar.js";
import { keys, newId } from "../../core/keys.js";
import { Refusal } from "../../core/refusal.js";
import { pseudonymIn } from "../../core/settings.js";
import { architectureSchema } from "../../emulator/arch/index.js";
import { dealSchema } from "../../programs/deal.js";
import { KEPT, putHeld } from "../../programs/holdings.js";
import { claimForDebugging } from "../../programs/quota.js";
import { historySchema } from "../../programs/run.js";
import { turnSchema } from "../../programs/turn-result.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import { buildFaultSchema } from "../../toolchain/fault.js";
import { assembledSchema } from "./built.js";

const KEPT_FOR = 30 * DAY;
const sourceSchema = z.object({
  name: z.string(),
  source: z.string(),
  /** As the player chose it. */
  architecture: architectureSchema.optional(),
});
export type Source = z.infer<typeof sourceSchema>;

const sourceRunSchema = sourceSchema.extend({
  id: z.string(),
  /** The player's pseudonym, so that the record names nobody. */
  owner: z.string(),
  /** The student whose hand-in a marker is playing. */
  author: z.string().optional(),
  fault: buildFaultSchema.optional(),
  /** The rest is for a source that was built. A hand-in's program is stored as an upload is. */
  built: assembledSchema.partial({ packed: true }).extend({ deal: dealSchema }).optional(),
  inputs: historySchema.shape.inputs,
  /** All that the terminal has shown, up to its limit. */
  transcript: z.string().optional(),
  /** `process` is in base 64, and is there only while the program waits for input. */
  result: turnSchema
    .omit({ output: true, printed: true })
    .extend({ process: z.string().optional() })
    .optional(),
});
export type SourceRun = z.infer<typeof sourceRunSchema>;

export const sourceGone = (): Refusal => new Refusal("refusal-source-gone", { most: KEPT.source });

export async function readSourceRun(
  caller: Caller,
  reader: Reader,
  id: string,
): Promise<SourceRun> {
  const { place, player } = caller;
  const run = await reader.getIfReadable(sourceRunSchema, keys.source(place.venue, id));
  if (run?.owner !== pseudonymIn(place.venue, player.id)) throw sourceGone();
  if (run.author) checkMayMark(caller);
  return run;
}

export async function saveSourceRun(
  caller: Caller,
  transaction: Transaction,
  run: SourceRun,
  kind: "source" | "draft" = "source",
): Promise<void> {
  const key = keys.source(caller.place.venue, run.id);
  const deal = run.built?.deal;
  const until = Date.now() + (deal?.upload ? DAY : KEPT_FOR);
  await putHeld(
    caller,
    transaction,
    { kind, key, until, files: deal?.upload && deal.program },
    run,
  );
  if (deal) await claimForDebugging(transaction, caller.place.venue, deal, until);
}

export function newSourceRun({ place, player }: Caller, given: Source): SourceRun {
  return { ...given, id: newId(), owner: pseudonymIn(place.venue, player.id), inputs: [] };
}

/** Keeps what was typed and could not be run. Returns the draft's id. */
export async function saveDraft(caller: Caller, given: Source): Promise<string> {
  const draft = newSourceRun(caller, given);
  await caller.arcade.store.transact((writing) => saveSourceRun(caller, writing, draft, "draft"));
  return draft.id;
}

export function readDraft(caller: Caller, id: string): Promise<Source> {
  return readSourceRun(caller, caller.arcade.store, id);
}
