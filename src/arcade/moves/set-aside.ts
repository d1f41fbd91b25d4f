import { UnreadableRecordError } from "../../store/errors.js";
import type { Arcade } from "../arcade.js";
import { resume } from "../referees/turns.js";
import { load, type Slot } from "../sessions/slot.js";

/** Frees the slot if its game cannot be played, keeping a copy. Returns whether it did. */
export function setAsideIfDamaged(arcade: Arcade, slot: Slot): Promise<boolean> {
  return arcade.store.transact(async (transaction) => {
    try {
      const session = await load(transaction, slot);
      if (session && !session.ending) await resume(arcade, slot, session);
      return false;
    } catch (error) {
      if (!(error instanceof UnreadableRecordError)) throw error;
      if (error.kind === "damaged") transaction.setAside(error);
      return error.kind === "damaged";
    }
  });
}
