import type { Caller } from "../../../core/arcade.js";
import { isRefusal } from "../../../core/refusal.js";
import { claim } from "../../../programs/quota.js";
import { UnreadableRecordError } from "../../../store/errors.js";
import { WorkerError } from "../../../workers/failure.js";
import { checkInWorker, resume } from "../referees/turns.js";
import { isRunning, type Session } from "../sessions/session.js";
import { keyOf, load, type Slot } from "../sessions/slot.js";
import { mayEnd } from "./giving-up.js";

/** Frees the slot if its game cannot be played, keeping a copy. Returns whether it did. */
export function setAsideIfDamaged(caller: Caller, slot: Slot): Promise<boolean> {
  const { arcade } = caller;
  return arcade.store.transact(async (transaction) => {
    let session: Session | undefined;
    try {
      session = await load(transaction, slot);
      if (!isRunning(session)) return false;
      const playing = { arcade, slot, session };
      const isBuiltIn = slot.game.kind === "built-in";
      if (isBuiltIn && !session.deal.upload) await resume(playing);
      // Ending a terminal game needs no snapshot, and a turn that is running has restored it already.
      else if (isBuiltIn || (!mayEnd(caller, session) && !arcade.queues.playerIn(keyOf(slot)))) {
        // The channel's later moves must not wait for a worker.
        caller.ticket?.release();
        await checkInWorker(playing);
      }
      return false;
    } catch (error) {
      // Giving up needs no worker, so a worker's failure must not prevent it.
      if (error instanceof WorkerError || isRefusal(error, "refusal-no-jail")) return false;
      if (!(error instanceof UnreadableRecordError)) throw error;
      if (error.kind !== "damaged") return false;
      transaction.setAside(error);
      if (session) await claim(transaction, slot.venue, `game:${session.id}`, undefined);
      return true;
    }
  });
}
