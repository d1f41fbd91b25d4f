import { z } from "zod";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { relativeTime } from "../../../core/wording/escape.js";
import { dealSchema } from "../../../programs/deal.js";
import type { Reader } from "../../../store/reader.js";
import type { Transaction } from "../../../store/transaction.js";
import { movesSchema } from "../proofs/file.js";
import { readClosingTime } from "./puzzle.js";
import { expiryOf, type Session } from "./session.js";
import type { Slot } from "./slot.js";

/** What is kept of a finished game. It names no player. */
export const finishedSchema = z.object({
  game: z.string(),
  deal: dealSchema,
  moves: movesSchema,
  /** For a daily puzzle. All its players share the seed, so the proof is withheld until it closes. */
  day: z.string().optional(),
  /** The same for a race: when it ends. */
  sealedUntil: z.number().optional(),
});
export type Finished = z.infer<typeof finishedSchema>;

export function keepForProof(transaction: Transaction, slot: Slot, session: Session): void {
  const { venue, game } = slot;
  const { id, deal, moves, day, race } = session;
  transaction.put(
    keys.proof(venue, id),
    { game: game.name, deal, moves, day, sealedUntil: race?.endsAt },
    expiryOf(session),
  );
}

/** A daily's deal is everyone's, so nothing of it may be shown while its puzzle is open. */
export async function checkUnsealed(
  reader: Reader,
  venue: string,
  { game, day, sealedUntil = 0 }: Finished,
  refusalId: string,
): Promise<void> {
  if (Date.now() < sealedUntil)
    throw new Refusal("refusal-race-sealed", { opensAt: relativeTime(sealedUntil) });
  const until = day ? await readClosingTime(reader, { venue, day, game }) : 0;
  if (Date.now() < until) throw new Refusal(refusalId, { opensAt: relativeTime(until) });
}
