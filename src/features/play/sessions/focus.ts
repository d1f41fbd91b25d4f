/** Which of their own boards a player has used in each channel, so that what they type can go there. */

import { union } from "es-toolkit/array";
import { isEqual } from "es-toolkit/predicate";
import { z } from "zod";
import { type Caller, checkNotBanned, fetchedOf } from "../../../core/arcade.js";
import { DAY } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import type { Reader } from "../../../store/reader.js";
import type { Transaction } from "../../../store/transaction.js";
import { isRunning, WAITS_FOR } from "./session.js";
import { load, type Slot } from "./slot.js";

/** Longer than any puzzle is open. */
const DAILIES_KEPT_FOR = 3 * DAY;
export const BOARDS_MAX = 200;

/** A daily, or else the private game of that channel. */
const boardSchema = z.object({
  game: z.string(),
  /** Where it was used. */
  channel: z.string(),
  day: z.string().optional(),
  /** The player has used the channel's own board of this game since. */
  isBehind: z.boolean(),
  /** The other games whose channel's boards the player has used since. */
  passedBy: z.array(z.string()).optional(),
  /** Rounded up to a day, so that most moves leave the record alone. */
  until: z.number(),
});
export type UsedBoard = z.infer<typeof boardSchema>;

/** The latest first. */
const focusSchema = z.array(boardSchema);

export const focusKey = ({ place, player }: Caller): string => keys.focus(place.venue, player.id);

export async function readFocus(reader: Reader, caller: Caller): Promise<UsedBoard[]> {
  const boards = (await reader.getIfReadable(focusSchema, focusKey(caller))) ?? [];
  return boards.filter(({ until }) => Date.now() < until);
}

function writeFocus(transaction: Transaction, caller: Caller, boards: UsedBoard[]): void {
  transaction.put(focusKey(caller), boards, Math.max(...boards.map(({ until }) => until)));
}

function afterUsing(boards: UsedBoard[], { game, channel, owner, day }: Slot): UsedBoard[] {
  const { name } = game;
  const isHere = (board: UsedBoard): boolean => board.game === name && board.channel === channel;
  const passed = (board: UsedBoard): UsedBoard =>
    isHere(board)
      ? { ...board, isBehind: true }
      : { ...board, passedBy: union(board.passedBy ?? [], [name]) };
  if (!owner) return boards.map((board) => (board.channel === channel ? passed(board) : board));
  const until = Math.ceil(Date.now() / DAY) * DAY + (day ? DAILIES_KEPT_FOR : WAITS_FOR);
  const others = boards.filter((board) => !isHere(board) || board.day !== day);
  const used = { game: name, channel, ...(day && { day }), isBehind: false, until };
  return [used, ...others].slice(0, BOARDS_MAX);
}

async function hasGame(reader: Reader, slot: Slot): Promise<boolean> {
  const session = await load(reader, slot);
  return isRunning(session) && (!slot.id || slot.id === session.id);
}

/**
 * Notes the board before the request joins its queue, and so before the player's next request is
 * routed. Most players have no game of their own, and for them nothing is written.
 */
export async function usingBoard<Result>(
  caller: Caller,
  slot: Slot,
  use: () => Promise<Result>,
): Promise<Result> {
  const { store } = caller.arcade;
  checkNotBanned(caller);
  await caller.ticket?.earlier;
  const noted = await store.transact(
    async (transaction) => {
      const before = await readFocus(transaction, caller);
      const after = afterUsing(before, slot);
      if (isEqual(before, after)) return undefined;
      writeFocus(transaction, caller, after);
      return { before, after };
    },
    fetchedOf(caller, [focusKey(caller)]),
  );
  try {
    return await use();
  } catch (error) {
    // A refused move is a use of its board. A refused start, or a tap on a finished game, is not.
    if (noted && !slot.owner && !(await hasGame(store, slot)))
      await store.transact(async (transaction) => {
        if (isEqual(await readFocus(transaction, caller), noted.after))
          writeFocus(transaction, caller, noted.before);
      });
    throw error;
  }
}
