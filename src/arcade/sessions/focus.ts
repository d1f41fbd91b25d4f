/** Which boards a player used last, so that what they type can go to a daily and not to the channel. */
import { omit } from "es-toolkit/object";
import { isEqual } from "es-toolkit/predicate";
import { z } from "zod";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import type { Caller } from "../arcade.js";
import { DAY } from "../calendar.js";
import { keys } from "../keys.js";
import type { Session } from "./session.js";
import type { Slot } from "./slot.js";

/** Longer than any puzzle is open. */
const KEPT_FOR = 3 * DAY;

const focusSchema = z.object({
  /** By game: the day of a daily that was used after that game's channel board. */
  dailies: z.record(z.string(), z.string()),
  /** The game of the very last board, if that was a daily. */
  last: z.string().optional(),
});
type Focus = z.infer<typeof focusSchema>;

const focusKey = ({ place, player }: Caller): string => keys.focus(place.venue, player.id);

export async function readFocus(reader: Reader, caller: Caller): Promise<Focus> {
  return (await reader.getIfReadable(focusSchema, focusKey(caller))) ?? { dailies: {} };
}

/** Most players have no daily in hand, and for them nothing is written. */
export async function noteFocus(
  transaction: Transaction,
  caller: Caller,
  { game: { name } }: Slot,
  { day }: Session,
): Promise<void> {
  const before = await readFocus(transaction, caller);
  const after: Focus = day
    ? { dailies: { ...before.dailies, [name]: day }, last: name }
    : { dailies: omit(before.dailies, [name]) };
  if (isEqual(before, after)) return;
  if (Object.keys(after.dailies).length === 0) transaction.delete(focusKey(caller));
  else transaction.put(focusKey(caller), after, Date.now() + KEPT_FOR);
}
