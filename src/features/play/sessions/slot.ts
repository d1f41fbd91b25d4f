import type { Caller, Place } from "../../../core/arcade.js";
import { today } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { UnreadableRecordError } from "../../../store/errors.js";
import type { Reader } from "../../../store/reader.js";
import type { Transaction } from "../../../store/transaction.js";
import type { AnyGame } from "../game.js";
import { anonymous } from "./people.js";
import { expiryOf, type Session, sessionSchema } from "./session.js";

/** Where one session is kept. */
export interface Slot extends Place {
  readonly game: AnyGame;
  /** For a private game or a daily puzzle, which belongs to a player and not to the channel. */
  readonly owner?: string;
  /** For a daily puzzle, of which its owner has one in the whole venue. */
  readonly day?: string;
  /** Set when the request is for one particular session, as a tap on its board is. */
  readonly id?: string;
}

export function keyOf({ venue, channel, game: { name }, owner, day }: Slot): string {
  if (!owner) return keys.game(venue, channel, name);
  return day
    ? keys.dailyGame(venue, day, name, owner)
    : keys.privateGame(venue, channel, name, owner);
}

/** The queue in which a program is built for the slot, before its game can start. */
export const buildKeyOf = (slot: Slot): string => `build:${keyOf(slot)}`;

/** @param channel where the game was started, and so where it scores */
export function privateSlot(caller: Caller, game: AnyGame, channel = caller.place.channel): Slot {
  return { venue: caller.place.venue, channel, game, owner: caller.player.id };
}

export function dailySlot(caller: Caller, game: AnyGame, day = today(caller.settings)): Slot {
  return { ...privateSlot(caller, game), day };
}

/** For a session that reads well, but has a part that cannot be used. */
export function damaged(key: string, session: Session): UnreadableRecordError {
  return new UnreadableRecordError(key, "damaged", JSON.stringify(session));
}

async function read(reader: Reader, key: string, game: AnyGame): Promise<Session | undefined> {
  const session = await reader.get(sessionSchema, key);
  if (!session) return undefined;
  const state = game.stateSchema.safeParse(session.state);
  const options = game.optionsSchema.safeParse(session.options);
  if (!state.success || !options.success) throw damaged(key, session);
  return { ...session, state: state.data, options: options.data };
}

/** The slot's latest session. A finished one stays until the next takes its place. */
export function load(reader: Reader, slot: Slot): Promise<Session | undefined> {
  return read(reader, keyOf(slot), slot.game);
}

export function save(transaction: Transaction, slot: Slot, session: Session): void {
  transaction.put(keyOf(slot), session, expiryOf(session));
}

/** Keeps a finished session that loses its slot, for a tap on one of its boards. */
export function archive(transaction: Transaction, { venue }: Slot, session: Session): void {
  transaction.put(keys.past(venue, session.id), anonymous(session), expiryOf(session));
}

/** The session with the slot's `id`, even if a later game has taken its place. */
export async function findSession(reader: Reader, slot: Slot): Promise<Session | undefined> {
  const latest = await load(reader, slot);
  if (!slot.id || latest?.id === slot.id) return latest;
  return read(reader, keys.past(slot.venue, slot.id), slot.game);
}

/** The records that a move in the slot reads. */
export function keysOf(slot: Slot): string[] {
  const { venue, day, game } = slot;
  return day ? [keyOf(slot), keys.puzzle(venue, day, game.name)] : [keyOf(slot)];
}
