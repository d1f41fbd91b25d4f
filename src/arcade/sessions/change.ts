import type { Transaction } from "../../store/transaction.js";
import type { Caller } from "../arcade.js";
import { keepForProof } from "../proofs/finished.js";
import { checkIn } from "../scores/profiles.js";
import { recordResult } from "../scores/results.js";
import { refereeOf } from "./referees.js";
import { involves, type Session } from "./session.js";
import { keyOf, load, type Slot, save } from "./slot.js";

/** Checks that the caller may, and runs the program. It returns `found` itself to change nothing. */
export type Act = (found: Session | undefined, transaction: Transaction) => Promise<Session>;

/** Pays out a game that has ended, and returns it with its players' final points. */
async function finish(transaction: Transaction, slot: Slot, ended: Session): Promise<Session> {
  const referee = refereeOf(slot.game);
  const finished = { ...ended, drafts: [], players: referee.award(ended) };
  await recordResult(transaction, slot, referee.resultOf(finished));
  if (referee.hasProof) keepForProof(transaction, slot, finished);
  return finished;
}

/**
 * The one way that a player changes a session: load, act, score if it ended, commit. If another
 * process changed one of its records first, all of that is done again.
 */
export function change({ arcade, player }: Caller, slot: Slot, act: Act): Promise<Session> {
  return arcade.queues.acquire(keyOf(slot), () =>
    arcade.store.transact(async (transaction) => {
      const found = await load(transaction, slot);
      const acted = await act(found, transaction);
      if (acted === found) return acted;
      if (involves(acted, player.id) && !(found && involves(found, player.id))) {
        await checkIn(transaction, slot, player);
      }
      const session = acted.ending ? await finish(transaction, slot, acted) : acted;
      save(transaction, slot, session);
      return session;
    }),
  );
}
