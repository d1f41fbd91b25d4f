/** What is stored of `/asm`: a record for each run, and for each text that could not be run. */

import { z } from "zod";
import type { Caller } from "../../core/arcade.js";
import { DAY } from "../../core/calendar.js";
import { keys, newId } from "../../core/keys.js";
import { Refusal } from "../../core/refusal.js";
import { pseudonymIn } from "../../core/settings.js";
import { architectureSchema } from "../../emulator/arch/index.js";
import { inputSchema } from "../../emulator/keyboard.js";
import { dealSchema } from "../../programs/deal.js";
import { KEPT, putHeld } from "../../programs/holdings.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import { buildFaultSchema } from "../../toolchain/fault.js";
import { assembledSchema } from "./assemble.js";
import { ranSchema } from "./ran.js";

const KEPT_FOR = 30 * DAY;
const submissionSchema = z.object({
  name: z.string(),
  source: z.string(),
  /** As the player chose it. */
  architecture: architectureSchema.optional(),
});
export type Submission = z.infer<typeof submissionSchema>;

const sourceRunSchema = submissionSchema.extend({
  id: z.string(),
  /** The player's pseudonym, so that the record names nobody. */
  owner: z.string(),
  fault: buildFaultSchema.optional(),
  /** The rest is for a source that was built. */
  built: assembledSchema.extend({ deal: dealSchema }).optional(),
  inputs: z.array(inputSchema).readonly(),
  /** `process` is in base 64, and is there only while the program waits for input. */
  result: ranSchema.extend({ process: z.string().optional() }).optional(),
});
export type SourceRun = z.infer<typeof sourceRunSchema>;

export async function readSourceRun(
  { place, player }: Caller,
  reader: Reader,
  id: string,
): Promise<SourceRun> {
  const run = await reader.getIfReadable(sourceRunSchema, keys.source(place.venue, id));
  if (run?.owner !== pseudonymIn(place.venue, player.id))
    throw new Refusal("refusal-source-gone", { most: KEPT.source });
  return run;
}

export function saveSourceRun(
  caller: Caller,
  transaction: Transaction,
  run: SourceRun,
  kind: "source" | "draft" = "source",
): Promise<void> {
  const key = keys.source(caller.place.venue, run.id);
  return putHeld(caller, transaction, { kind, key, until: Date.now() + KEPT_FOR }, run);
}

export function newSourceRun({ place, player }: Caller, submission: Submission): SourceRun {
  return { ...submission, id: newId(), owner: pseudonymIn(place.venue, player.id), inputs: [] };
}

/** Keeps what was typed and could not be run. Returns the draft's id. */
export async function saveDraft(caller: Caller, submission: Submission): Promise<string> {
  const draft = newSourceRun(caller, submission);
  await caller.arcade.store.transact((writing) => saveSourceRun(caller, writing, draft, "draft"));
  return draft.id;
}

export function readDraft(caller: Caller, id: string): Promise<Submission> {
  return readSourceRun(caller, caller.arcade.store, id);
}
