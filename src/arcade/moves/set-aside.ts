import { UnreadableRecordError } from "../../store/errors.js";
import { WorkerError } from "../../workers/worker.js";
import type { Arcade } from "../arcade.js";
import { runInWorker } from "../referees/cartridge.js";
import { resume } from "../referees/turns.js";
import { isRunning } from "../sessions/session.js";
import { keyOf, load, type Slot } from "../sessions/slot.js";

/** Frees the slot if its game cannot be played, keeping a copy. Returns whether it did. */
export function setAsideIfDamaged(arcade: Arcade, slot: Slot): Promise<boolean> {
  return arcade.store.transact(async (transaction) => {
    try {
      const session = await load(transaction, slot);
      if (!isRunning(session)) return false;
      if (slot.game.kind === "built-in") await resume({ arcade, slot, session });
      // A turn that is running has restored the snapshot already.
      else if (!arcade.queues.playerIn(keyOf(slot)))
        await runInWorker(
          { arcade, slot, session },
          "check snapshot",
          Buffer.from(session.process, "base64"),
        );
      return false;
    } catch (error) {
      // Giving up needs no worker, so a worker's failure must not prevent it.
      if (error instanceof WorkerError) return false;
      if (!(error instanceof UnreadableRecordError)) throw error;
      if (error.kind === "damaged") transaction.setAside(error);
      return error.kind === "damaged";
    }
  });
}
