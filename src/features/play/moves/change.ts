import { type Caller, checkNotBanned, fetchedOf, type Player } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { freeUnclaimed } from "../../../programs/store.js";
import type { Transaction } from "../../../store/transaction.js";
import { refereeOf } from "../referees/built-in.js";
import type { InSlot } from "../referees/referee.js";
import { checkIn } from "../scores/profiles.js";
import { recordResult } from "../scores/results.js";
import { claimForGame } from "../sessions/claims.js";
import { keepForProof } from "../sessions/finished.js";
import { focusKey } from "../sessions/focus.js";
import { involves, nameIn, renamed, withLook } from "../sessions/people.js";
import type { Session } from "../sessions/session.js";
import { archive, buildKeyOf, keyOf, keysOf, load, type Slot, save } from "../sessions/slot.js";

/** Checks that the caller may, and runs the program. It returns `found` itself to change nothing. */
export type Act = (
  request: InSlot,
  found: Session | undefined,
  transaction: Transaction,
) => Promise<Session>;

function stamped(acted: Session, player: Player): Session {
  const now = Date.now();
  return {
    ...renamed(acted, player),
    revision: acted.revision + 1,
    movedAt: now,
    starterAt: acted.starter === player.id ? now : acted.starterAt,
  };
}

/** Pays out a game that has ended, and returns it with its players' final points and ranks. */
async function finish(
  { arcade, slot }: InSlot,
  transaction: Transaction,
  ended: Session,
): Promise<Session> {
  const referee = refereeOf(slot.game);
  const finished = { ...ended, drafts: [], players: referee.award(ended) };
  const effects = await recordResult(arcade.store, transaction, slot, referee.resultOf(finished));
  if (referee.hasProof && !ended.deal.upload) keepForProof(transaction, slot, finished);
  const players = finished.players.map((each) => ({ ...each, effect: effects.get(each.id) }));
  return { ...finished, players };
}

/** Everything of one move but the commit. */
async function apply(request: InSlot, transaction: Transaction, act: Act): Promise<Session> {
  const { arcade, slot, player } = request;
  const found = await load(transaction, slot);
  const acted = await act(request, found, transaction);
  if (acted === found) {
    if (slot.game.kind === "built-in" && !slot.owner && !found.ending)
      save(transaction, slot, withLook(found, player.id));
    return found;
  }

  const isKnown = found?.id === acted.id && nameIn(found, player.id) === player.name;
  const checksIn = !isKnown && involves(acted, player.id);
  // One player's games in other channels write the same profile.
  const profiled = [...(checksIn ? [player] : []), ...(acted.ending ? acted.players : [])];
  await transaction.lock(profiled.map(({ id }) => keys.profile(slot.venue, id)));
  if (checksIn) await checkIn(transaction, slot, player);
  const moved = stamped(acted, player);
  const session = moved.ending ? await finish(request, transaction, moved) : moved;
  if (slot.game.kind === "terminal" || session.deal.upload)
    await claimForGame(transaction, slot.venue, found, session, arcade.installation.quota);
  if (found && found.id !== session.id) archive(transaction, slot, found);
  save(transaction, slot, session);
  return session;
}

/**
 * The one way that a player makes a move: wait for the slot's earlier moves, load, act, score if
 * the game ended, and commit. If another process changed one of its records first, the move is
 * made again before any later one.
 * @param cancelsWith stops the turns that are ahead of it, with this error
 */
export async function change(
  caller: Caller,
  slot: Slot,
  act: Act,
  cancelsWith?: Error,
): Promise<Session> {
  const { arcade, player, ticket } = caller;
  checkNotBanned(caller);
  const fetched = fetchedOf(caller, keysOf(slot));
  // Whatever this request changes next must read the slot afresh.
  for (const key of fetched.keys()) caller.fetched?.delete(key);
  const move = (signal: AbortSignal): Promise<Session> =>
    arcade.store.transact((writing) => apply({ ...caller, slot, signal }, writing, act), fetched);
  const entry = { ticket, player: player.id, cancelsWith };
  const session = await arcade.queues.acquire(keyOf(slot), move, entry);
  if (session.ending && session.deal.upload) await freeUnclaimed(arcade.store, slot.venue);
  return session;
}

/** The records that a move will read, to be fetched early. None if a move ahead of it may still change them. */
export function keysForMove(caller: Caller, slot: Slot): string[] {
  const { queues } = caller.arcade;
  const isBusy = queues.playerIn(keyOf(slot)) ?? queues.playerIn(buildKeyOf(slot));
  return isBusy ? [] : [focusKey(caller), ...keysOf(slot)];
}
