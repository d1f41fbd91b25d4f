import type { Transaction } from "../../store/transaction.js";
import type { Caller, Player } from "../arcade.js";
import { checkNotBanned } from "../arcade.js";
import { refereeOf } from "../referees/index.js";
import { checkIn } from "../scores/profiles.js";
import { recordResult } from "../scores/results.js";
import { keepForProof } from "../sessions/finished.js";
import { focusKey, noteFocus } from "../sessions/focus.js";
import { involves, nameIn, renamed } from "../sessions/people.js";
import type { Session } from "../sessions/session.js";
import { archive, keyOf, load, type Slot, save } from "../sessions/slot.js";

/** Checks that the caller may, and runs the program. It returns `found` itself to change nothing. */
export type Act = (found: Session | undefined, transaction: Transaction) => Promise<Session>;

function stamped(acted: Session, player: Player): Session {
  const now = Date.now();
  return {
    ...renamed(acted, player),
    revision: acted.revision + 1,
    movedAt: now,
    starterAt: acted.starter === player.id ? now : acted.starterAt,
  };
}

/** Pays out a game that has ended, and returns it with its players' final points. */
async function finish(transaction: Transaction, slot: Slot, ended: Session): Promise<Session> {
  const referee = refereeOf(slot.game);
  const finished = { ...ended, drafts: [], players: referee.award(ended) };
  await recordResult(transaction, slot, referee.resultOf(finished));
  if (referee.hasProof) keepForProof(transaction, slot, finished);
  return finished;
}

/**
 * The one way that a player makes a move: load, act, score if it ended, commit. If another
 * process changed one of its records first, all of that is done again.
 */
export async function change(caller: Caller, slot: Slot, act: Act): Promise<Session> {
  const { arcade, player, ticket } = caller;
  checkNotBanned(caller);
  const move = (): Promise<Session> =>
    arcade.store.transact(async (transaction) => {
      await transaction.fetch([keyOf(slot), focusKey(caller)]);
      const found = await load(transaction, slot);
      const acted = await act(found, transaction);
      await noteFocus(transaction, caller, slot, acted);
      if (acted === found) return acted;

      const isKnown = found?.id === acted.id && nameIn(found, player.id) === player.name;
      if (!isKnown && involves(acted, player.id)) await checkIn(transaction, slot, player);
      const moved = stamped(acted, player);
      const session = moved.ending ? await finish(transaction, slot, moved) : moved;
      if (found && found.id !== session.id) archive(transaction, slot, found);
      save(transaction, slot, session);
      return session;
    });
  return arcade.queues.acquire(keyOf(slot), move, ticket);
}
