import { z } from "zod";
import type { Transaction } from "../../store/transaction.js";
import { closingTime } from "../calendar.js";
import { keys } from "../keys.js";
import { dealSchema } from "../sessions/deal.js";
import { type Session, WAITS_FOR } from "../sessions/session.js";
import type { Slot } from "../sessions/slot.js";

const MOVES_MAX = 100;

/** What is kept of a finished game. It names no player. */
export const finishedSchema = z.object({
  game: z.string(),
  deal: dealSchema,
  moves: z.array(z.string()).max(MOVES_MAX),
  /** A daily puzzle's seed is everyone's, so it stays in until the puzzle closes. */
  sealedUntil: z.number(),
});

export function keepForProof(
  transaction: Transaction,
  { venue, game }: Slot,
  session: Session,
): void {
  const { id, deal, moves, day } = session;
  const finished = { game: game.name, deal, moves, sealedUntil: day ? closingTime(day) : 0 };
  transaction.put(keys.proof(venue, id), finished, Date.now() + WAITS_FOR);
}
