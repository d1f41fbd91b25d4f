/** A player's own games, which are dailies and private games. */

import { z } from "zod";
import { type Caller, checkNotBanned } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { Pending } from "../../../core/pending.js";
import { SHARE_EVERY } from "../../../core/rates.js";
import { Refusal } from "../../../core/refusal.js";
import { relativeTime } from "../../../core/wording/escape.js";
import type { Reader } from "../../../store/reader.js";
import { readClosingTime } from "../sessions/puzzle.js";
import { expiryOf, isPrivate, type Session } from "../sessions/session.js";
import { archive, findSession, load, type Slot, save } from "../sessions/slot.js";

/** When the game stopped taking moves, or when it will if nobody ends it. */
export async function endOf(reader: Reader, slot: Slot, session: Session): Promise<number> {
  const { venue, day, game } = slot;
  if (session.ending) return session.movedAt;
  if (session.race) return session.race.endsAt;
  return day ? readClosingTime(reader, { venue, day, game: game.name }) : expiryOf(session);
}

/** Gives the player's finished game for posting, unless they have just posted it. */
export function shareResult(caller: Caller, slot: Slot): Promise<Session> {
  checkNotBanned(caller);
  return caller.arcade.store.transact(async (transaction) => {
    const session = await findSession(transaction, slot);
    const { day } = slot;
    if (!session?.ending || !isPrivate(session))
      throw day
        ? new Refusal("refusal-daily-unfinished", { day })
        : new Refusal("refusal-nothing-to-share");
    const againAt = (session.sharedAt ?? 0) + SHARE_EVERY;
    if (Date.now() < againAt)
      throw new Refusal("refusal-just-shared", { againAt: relativeTime(againAt) });
    const isLatest = (await load(transaction, slot))?.id === session.id;
    (isLatest ? save : archive)(transaction, slot, { ...session, sharedAt: Date.now() });
    return session;
  });
}

/** Moves that came too late for a player's own game. */
export const heldMoves = new Pending(
  keys.held,
  z.object({ text: z.string() }),
  "refusal-move-gone",
  10,
);
