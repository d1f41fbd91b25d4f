import { z } from "zod";
import { inBatches } from "../core/batches.js";
import { keys } from "../core/keys.js";
import { pseudonymIn } from "../core/settings.js";
import { unlessDamaged } from "../store/errors.js";
import type { Store } from "../store/store.js";
import { dealSchema, pseudonymInDeal } from "./deal.js";
import { holdingsSchema, replaceHoldings } from "./holdings.js";
import { freeUnclaimed } from "./store.js";

/** A source and a share have an owner, and a run's id begins with its player's pseudonym. */
const ownedSchema = z.object({
  id: z.string(),
  owner: z.string().optional(),
  deal: dealSchema.optional(),
});

/** Reads all of the venue's sources and runs, so it is only for a player whose list is damaged. */
async function eraseBySearch(store: Store, venue: string, user: string): Promise<void> {
  const isTheirs = ({ id, owner, deal }: z.infer<typeof ownedSchema>): boolean =>
    owner === pseudonymIn(venue, user) || (!!deal && id.startsWith(pseudonymInDeal(deal, user)));
  for (const prefix of [keys.source(venue, ""), keys.run(venue, "")])
    for await (const listed of store.keys(prefix))
      for await (const batch of inBatches(listed))
        await store.transact(async (transaction) => {
          for (const key of batch) {
            const record = await transaction.getIfReadable(ownedSchema, key);
            if (record && isTheirs(record)) transaction.delete(key);
          }
        });
}

/**
 * Erases the player's debugging runs, shares, sources and built programs. Call it after their private
 * games are erased, since a game that is running keeps its program.
 */
export async function forgetRuns(store: Store, venue: string, user: string): Promise<void> {
  await store.transact(async (transaction) => {
    const held = await unlessDamaged(transaction.get(holdingsSchema, keys.sources(venue, user)));
    if (held === null) await eraseBySearch(store, venue, user);
    if (held !== undefined) await replaceHoldings(transaction, { venue, user }, held ?? [], []);
  });
  await freeUnclaimed(store, venue);
}
