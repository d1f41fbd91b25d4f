/**
 * A table is the scores of a channel, of a server or of one daily puzzle. Each player has one row,
 * a record of its own, at a seat numbered from 0 without gaps. So a result rewrites only its
 * players' rows, and a table can be read without listing keys, which Keyv cannot do cheaply.
 */
import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { addDays, closingTime, dayOf } from "./calendar.js";
import { keys } from "./keys.js";
import type { Scopes } from "./scopes.js";
import { UnreadableRecordError } from "./store/errors.js";
import type { Store } from "./store/store.js";

const tallySchema = z.object({ points: z.int(), wins: z.int(), games: z.int() });
export type Tally = z.infer<typeof tallySchema>;

export const rowSchema = z.object({
  user: z.string(),
  name: z.string(),
  /** By period name, then by board. */
  tallies: z.record(z.string(), z.record(z.string(), tallySchema)),
});
export type Row = z.infer<typeof rowSchema>;

/** What a forgotten player leaves, so that there is no gap. */
export const EMPTY_SEAT: Row = { user: "", name: "", tallies: {} };

export const SERVER_TABLE = "server";
export const CHALLENGE_BOARD = "challenge";
const DAILY = "daily-";
const CARTRIDGE = "cartridge-";
const FIRST_BATCH = 16;
const BATCH_MAX = 256;

export const dailyBoard = (game: string): string => DAILY + game;
export const isDaily = (boardOrTable: string): boolean => boardOrTable.startsWith(DAILY);
export const dailyTable = (board: string, day: string): string => `${board}-${day}`;
export const cartridgeBoard = (name: string): string => CARTRIDGE + name;

export function cartridgeOf(board: string): string | undefined {
  return board.startsWith(CARTRIDGE) ? board.slice(CARTRIDGE.length) : undefined;
}

export function tableExpiry(table: string): number | undefined {
  return isDaily(table) ? closingTime(addDays(table.slice(-dayOf(0).length), 1)) : undefined;
}

/** Points add up, except a cartridge's, where the best score stands. */
export function combine(board: string, before: Tally | undefined, added: Tally): Tally {
  if (!before) return added;
  return {
    points: cartridgeOf(board)
      ? Math.max(before.points, added.points)
      : before.points + added.points,
    wins: before.wins + added.wins,
    games: before.games + added.games,
  };
}

/** By leaping ahead and then halving, so it takes a few reads however long the table is. */
export async function firstFreeSeat(store: Store, scope: string, table: string): Promise<number> {
  const isTaken = async (seat: number): Promise<boolean> =>
    (await store.getMany(z.unknown(), [keys.row(scope, table, seat)]))[0] !== undefined;
  let [taken, free] = [-1, 0];
  while (await isTaken(free)) [taken, free] = [free, 16 * (free + 1)];
  while (free - taken > 1) {
    const middle = (taken + free) >>> 1;
    if (await isTaken(middle)) taken = middle;
    else free = middle;
  }
  return free;
}

export async function readTable(
  { store, log }: Scopes,
  scope: string,
  table: string,
): Promise<{ rows: Row[]; unreadable: number }> {
  const rows: Row[] = [];
  let unreadable = 0;
  for (let first = 0, size = FIRST_BATCH; ; first += size, size = Math.min(2 * size, BATCH_MAX)) {
    const seats = Array.from({ length: size }, (_, index) => keys.row(scope, table, first + index));
    const batch = await store.getMany(rowSchema, seats);
    for (const row of batch) {
      if (row instanceof UnreadableRecordError) {
        log.error({ err: row }, "A leaderboard row cannot be read");
        unreadable++;
      } else if (row?.user) {
        rows.push(row);
      }
    }
    if (batch.every((row) => row === undefined)) return { rows, unreadable };
    // SQLite answers without yielding, and other channels are waiting.
    await setImmediate();
  }
}
