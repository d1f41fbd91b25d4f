/** How well a finished game was played. Its program does the counting. */

import { LRUCache } from "lru-cache";
import { type Caller, checkNotBanned } from "../../core/arcade.js";
import { Refusal } from "../../core/refusal.js";
import { resultDigestOf } from "../../programs/deal.js";
import { findShared } from "../../programs/store.js";
import { type BuiltInGame, isGuess } from "./game.js";
import { type GuessReview, reviewJob } from "./jobs.js";
import type { Session } from "./sessions/session.js";
import { findSession, type Slot } from "./sessions/slot.js";

/** A whole channel may ask for the same one. */
const reviews = new LRUCache<string, Promise<GuessReview[]>>({ max: 100 });

async function review(
  { arcade, place: { venue } }: Caller,
  game: BuiltInGame,
  session: Session,
): Promise<GuessReview[]> {
  const { deal, moves } = session;
  const launch = game.launchReview?.(session);
  const program = launch && (launch.program ?? (await findShared(arcade, deal.program)));
  if (!launch || !program) throw new Refusal("refusal-no-review");
  const job = { argv: launch.argv, seed: deal.seed, guesses: moves.filter(isGuess) };
  return arcade.workers.run(reviewJob, job, { venue, programs: [program] });
}

/** A daily's slot is the caller's own, so nobody sees a review of a puzzle that they have not finished. */
export async function reviewSession(
  caller: Caller,
  slot: Slot,
): Promise<{ session: Session; guesses: GuessReview[] }> {
  checkNotBanned(caller);
  const session = await findSession(caller.arcade.store, slot);
  if (!session?.ending || slot.game.kind !== "built-in") throw new Refusal("refusal-no-review");
  const key = resultDigestOf(session.deal, session.moves);
  const reviewing = reviews.get(key) ?? review(caller, slot.game, session);
  reviews.set(key, reviewing);
  reviewing.catch(() => reviews.delete(key));
  return { session, guesses: await reviewing };
}
