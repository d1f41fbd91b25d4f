/** Moves that came too late for a player's own game. A control is too short to hold their text. */

import { z } from "zod";
import type { Caller } from "../../../core/arcade.js";
import { MINUTE } from "../../../core/calendar.js";
import { keys, newId } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import type { Transaction } from "../../../store/transaction.js";

const HELD_FOR = 15 * MINUTE;
const HELD_MAX = 10;

const heldSchema = z.array(z.object({ id: z.string(), text: z.string() }));
type Held = z.infer<typeof heldSchema>;

const heldKey = ({ place, player }: Caller): string => keys.held(place.venue, player.id);

async function readHeld(transaction: Transaction, caller: Caller): Promise<Held> {
  return (await transaction.getIfReadable(heldSchema, heldKey(caller))) ?? [];
}

function writeHeld(transaction: Transaction, caller: Caller, moves: Held): void {
  transaction.put(heldKey(caller), moves.slice(-HELD_MAX), Date.now() + HELD_FOR);
}

/** Returns the move's id. */
export async function holdMove(caller: Caller, text: string): Promise<string> {
  const id = newId();
  await caller.arcade.store.transact(async (transaction) =>
    writeHeld(transaction, caller, [...(await readHeld(transaction, caller)), { id, text }]),
  );
  return id;
}

/** Gives the text once, so that a double tap makes one move. */
export function takeHeldMove(caller: Caller, id: string): Promise<string> {
  return caller.arcade.store.transact(async (transaction) => {
    const held = await readHeld(transaction, caller);
    const move = held.find((each) => each.id === id);
    if (!move) throw new Refusal("refusal-move-gone");
    writeHeld(
      transaction,
      caller,
      held.filter((each) => each !== move),
    );
    return move.text;
  });
}
