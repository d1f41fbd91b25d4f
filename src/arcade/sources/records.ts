/** What is stored of `/asm`: a record for each run, and for each player a list of their latest. */

import { without } from "es-toolkit/array";
import { z } from "zod";
import { architectureSchema } from "../../emulator/arch/index.js";
import { inputSchema } from "../../emulator/keyboard.js";
import { dealSchema } from "../../games/deal.js";
import { assembledSchema } from "../../games/source/assemble.js";
import { ranSchema } from "../../games/source/ran.js";
import { buildFaultSchema } from "../../lab/fault.js";
import { unlessDamaged } from "../../store/errors.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import type { Caller } from "../arcade.js";
import { DAY } from "../calendar.js";
import { keys, newId } from "../keys.js";
import { Refusal } from "../refusal.js";
import { pseudonymIn } from "../settings.js";

const KEPT_FOR = 30 * DAY;
/** A player's older runs are deleted, so that nobody can fill the store. */
export const RUNS_KEPT = 50;
const DRAFTS_KEPT = 20;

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
  sharedAt: z.number().optional(),
  fault: buildFaultSchema.optional(),
  /** The rest is for a source that was built. */
  built: assembledSchema.extend({ deal: dealSchema }).optional(),
  inputs: z.array(inputSchema).readonly(),
  /** `process` is in base 64, and is there only while the program waits for input. */
  result: ranSchema.extend({ process: z.string().optional() }).optional(),
});
export type SourceRun = z.infer<typeof sourceRunSchema>;

const listSchema = z.object({
  ids: z.array(z.string()),
  /** What was typed and could not be run, the latest last. */
  drafts: z.array(submissionSchema.extend({ id: z.string() })).default([]),
});
type List = z.infer<typeof listSchema>;

const listKey = ({ place, player }: Caller): string => keys.sources(place.venue, player.id);

export async function readSourceRun(
  { place, player }: Caller,
  reader: Reader,
  id: string,
): Promise<SourceRun> {
  const run = await reader.getIfReadable(sourceRunSchema, keys.source(place.venue, id));
  if (run?.owner !== pseudonymIn(place.venue, player.id))
    throw new Refusal({ kind: "source gone" });
  return run;
}

async function changeList(
  caller: Caller,
  transaction: Transaction,
  change: (list: List) => List,
): Promise<void> {
  await transaction.lock([listKey(caller)]);
  const list = change(
    (await transaction.take(listSchema, listKey(caller))) ?? { ids: [], drafts: [] },
  );
  for (const id of list.ids.slice(0, -RUNS_KEPT))
    transaction.delete(keys.source(caller.place.venue, id));
  transaction.put(
    listKey(caller),
    { ...list, ids: list.ids.slice(-RUNS_KEPT) },
    Date.now() + KEPT_FOR,
  );
}

export async function saveSourceRun(
  caller: Caller,
  transaction: Transaction,
  run: SourceRun,
): Promise<void> {
  await changeList(caller, transaction, (list) => ({
    ...list,
    ids: [...without(list.ids, run.id), run.id],
  }));
  transaction.put(keys.source(caller.place.venue, run.id), run, Date.now() + KEPT_FOR);
}

/** Returns the draft's id. */
export async function saveDraft(caller: Caller, submission: Submission): Promise<string> {
  const draft = { ...submission, id: newId() };
  await caller.arcade.store.transact((transaction) =>
    changeList(caller, transaction, (list) => ({
      ...list,
      drafts: [...list.drafts, draft].slice(-DRAFTS_KEPT),
    })),
  );
  return draft.id;
}

export async function readDraft(caller: Caller, id: string): Promise<Submission> {
  const list = await caller.arcade.store.getIfReadable(listSchema, listKey(caller));
  const draft = list?.drafts.find((each) => each.id === id);
  if (!draft) throw new Refusal({ kind: "source gone" });
  return draft;
}

export async function forgetSources(
  transaction: Transaction,
  venue: string,
  user: string,
): Promise<void> {
  const list = await unlessDamaged(transaction.get(listSchema, keys.sources(venue, user)));
  for (const id of list?.ids ?? []) transaction.delete(keys.source(venue, id));
  transaction.delete(keys.sources(venue, user));
}
