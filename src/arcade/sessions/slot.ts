import type { AnyGame } from "../../games/index.js";
import { UnreadableRecordError } from "../../store/errors.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import type { Place } from "../arcade.js";
import { keys } from "../keys.js";
import { expiryOf, type Session, sessionSchema } from "./session.js";

/** Where one session is kept. */
export interface Slot extends Place {
  readonly game: AnyGame;
  /** For a daily puzzle, which belongs to a player and not to the channel. */
  readonly daily?: { readonly day: string; readonly user: string };
  /** The session that was meant. Any other in the slot is not. */
  readonly id?: string;
}

export function keyOf({ venue, channel, game, daily }: Slot): string {
  return daily
    ? keys.dailyGame(venue, daily.day, game.name, daily.user)
    : keys.game(venue, channel, game.name);
}

/** For a session that reads well, but has a part that cannot be used. */
export function damaged(slot: Slot, session: Session): UnreadableRecordError {
  return new UnreadableRecordError(keyOf(slot), "damaged", JSON.stringify(session));
}

export async function load(reader: Reader, slot: Slot): Promise<Session | undefined> {
  const session = await reader.get(sessionSchema, keyOf(slot));
  if (!session) return undefined;
  const state = slot.game.stateSchema.safeParse(session.state);
  const options = slot.game.optionsSchema.safeParse(session.options);
  if (!state.success || !options.success) throw damaged(slot, session);
  return { ...session, state: state.data, options: options.data };
}

export function save(transaction: Transaction, slot: Slot, session: Session): void {
  // A finished daily stays, to show that it has been played.
  if (session.ending && !slot.daily) transaction.delete(keyOf(slot));
  else transaction.put(keyOf(slot), session, expiryOf(session));
}
