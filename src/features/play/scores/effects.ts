import { z } from "zod";
import type { Store } from "../../../store/store.js";

/** What a finished game did to one player. A banned player has no rank, and a terminal game no streak. */
export const effectSchema = z.object({
  rank: z.object({ before: z.int().optional(), after: z.int() }).optional(),
  streak: z.object({ before: z.int(), after: z.int() }).optional(),
});
export type Effect = z.infer<typeof effectSchema>;

/** A player's score in one ranking, as it is stored and as it is about to be. */
export interface Rescoring {
  readonly before: number | undefined;
  readonly after: number;
}

/**
 * The ranks come before the commit, so that the board is stored with them. The stored ranking still
 * has the old scores, so those of the same game who pass the player are counted here.
 * @param all of the game's players, this one too
 */
export async function rankChange(
  store: Store,
  ranking: string,
  own: Rescoring,
  all: readonly Rescoring[],
): Promise<Effect["rank"]> {
  const before = own.before === undefined ? undefined : await store.rankOf(ranking, own.before);
  const stored =
    before && own.before === own.after ? before : await store.rankOf(ranking, own.after);
  const passing = all.filter(
    (other) => other.after > own.after && (other.before ?? own.after) <= own.after,
  );
  return { before, after: stored + passing.length };
}
