import { isEqual } from "es-toolkit/predicate";
import { z } from "zod";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import type { Caller } from "../arcade.js";
import { DAY, utcDayOf } from "../calendar.js";
import { keys } from "../keys.js";
import { WAITS_FOR } from "./session.js";
import type { Slot } from "./slot.js";

/** Which boards a player used last, so that what they type can go to a game of their own. */

/** Longer than any puzzle is open. */
const DAILIES_KEPT_FOR = 3 * DAY;

/** A daily has its day, and a private game its channel. */
const boardSchema = z.object({
  game: z.string(),
  day: z.string().optional(),
  channel: z.string().optional(),
});
/** The game of the very last board, if that was the player's own. */
const last = z.string().optional();

/** The last day on which a private board was used. Its change renews the record's expiry. */
const usedOn = z.string().optional();
const focusSchema = z.union([
  /** The player's own boards that they have used since that game's channel board, the latest first. */
  z.object({ boards: z.array(boardSchema), last, usedOn }),
  /** Formats 1 and 2 had only the day of each game's daily. */
  z.object({ dailies: z.record(z.string(), z.string()), last }).transform(({ dailies, last }) => ({
    boards: Object.entries(dailies).map(([game, day]): Board => ({ game, day })),
    last,
  })),
]);
type Board = z.infer<typeof boardSchema>;
export type Focus = Extract<z.input<typeof focusSchema>, { boards: unknown }>;

const focusKey = ({ place, player }: Caller): string => keys.focus(place.venue, player.id);

export async function readFocus(reader: Reader, caller: Caller): Promise<Focus> {
  return (await reader.getIfReadable(focusSchema, focusKey(caller))) ?? { boards: [] };
}

/** Most players have no game of their own in hand, and for them nothing is written. */
export async function noteFocus(
  transaction: Transaction,
  caller: Caller,
  { game: { name: game }, owner, day, channel }: Slot,
): Promise<void> {
  const before = await readFocus(transaction, caller);
  // A private game leaves an open daily in the list, or its answer might be typed in public later.
  const others = before.boards.filter(
    (board) => board.game !== game || (owner && !board.day !== !day),
  );
  const after: Focus = owner
    ? { boards: [day ? { game, day } : { game, channel }, ...others], last: game }
    : { boards: others };
  if (owner && !day) after.usedOn = utcDayOf(Date.now());
  if (isEqual(before, after)) return;
  const keptFor = after.boards.every((board) => board.day) ? DAILIES_KEPT_FOR : WAITS_FOR + DAY;
  if (after.boards.length === 0) transaction.delete(focusKey(caller));
  else transaction.put(focusKey(caller), after, Date.now() + keptFor);
}
