import { z } from "zod";
import { stringsSchema } from "../../games/game.js";
import type { Transaction } from "../../store/transaction.js";
import { DAY, HOUR, utcDayOf } from "../calendar.js";
import { keys } from "../keys.js";
import { dealSchema } from "../sessions/deal.js";
import { expiryOf, type Session } from "../sessions/session.js";
import type { Slot } from "../sessions/slot.js";

export const movesSchema = stringsSchema.refine(({ length }) => length <= 100, "Too many moves");

/** What is kept of a finished game. It names no player. */
export const finishedSchema = z
  .object({
    game: z.string(),
    deal: dealSchema,
    moves: movesSchema,
    /** For a daily puzzle. Its seed is everyone's, so it stays in until the puzzle closes. */
    day: z.string().optional(),
    /** Format 1 has this for a day: 01:00 UTC on the one after, or else 0. */
    sealedUntil: z.number().optional(),
  })
  .transform(({ sealedUntil, ...finished }) =>
    sealedUntil ? { ...finished, day: utcDayOf(sealedUntil - DAY - HOUR) } : finished,
  );
export type Finished = z.infer<typeof finishedSchema>;

export function keepForProof(
  transaction: Transaction,
  { venue, game }: Slot,
  session: Session,
): void {
  const { id, deal, moves, day } = session;
  transaction.put(keys.proof(venue, id), { game: game.name, deal, moves, day }, expiryOf(session));
}
