import { PERIODS, periodName } from "./calendar.js";
import { keys } from "./keys.js";
import { addResult, newProfile, profileSchema } from "./players.js";
import type { Transaction } from "./scopes.js";
import { guessCount, type Session, type Slot } from "./session.js";
import {
  CHALLENGE_BOARD,
  cartridgeBoard,
  combine,
  dailyBoard,
  dailyTable,
  firstFreeSeat,
  type Row,
  rowSchema,
  SERVER_TABLE,
  type Tally,
  tableExpiry,
} from "./tables.js";

/** A challenge's secret is known to a player, so it counts apart from the games that the bot deals. */
function boardOf({ game }: Slot, session: Session): string {
  if (session.day) return dailyBoard(game.name);
  if (session.setter) return CHALLENGE_BOARD;
  return game.contest ? game.name : cartridgeBoard(session.options.name ?? "");
}

/** Adds the tally to each current period. Past weeks and months are dropped. */
function addTally(before: Row["tallies"], board: string, tally: Tally): Row["tallies"] {
  const names = PERIODS.map((period) => periodName(period, Date.now()));
  return Object.fromEntries(
    names.map((name) => [
      name,
      { ...before[name], [board]: combine(board, before[name]?.[board], tally) },
    ]),
  );
}

/** Adds a finished game to its players' profiles and rows. */
export async function recordResult(
  transaction: Transaction,
  slot: Slot,
  session: Session,
): Promise<void> {
  const { scope, store } = transaction;
  const { day, ending } = session;
  const board = boardOf(slot, session);
  const tables = day ? [dailyTable(board, day)] : [slot.channel, SERVER_TABLE];
  const nextSeats = new Map<string, number>();

  for (const { id, name, points } of session.players) {
    const key = keys.player(scope, id);
    const profile = (await transaction.take(profileSchema, key)) ?? newProfile(name);
    const won = id === ending?.winner;
    const seats = Object.fromEntries(
      Object.entries(profile.seats).filter(
        ([table]) => !((tableExpiry(table) ?? NaN) < Date.now()),
      ),
    );
    for (const table of tables) {
      let seat = seats[table] ?? null;
      if (seat === null) {
        seat = nextSeats.get(table) ?? (await firstFreeSeat(store, scope, table));
        nextSeats.set(table, seat + 1);
        seats[table] = seat;
      }
      const rowKey = keys.row(scope, table, seat);
      const row = await transaction.take(rowSchema, rowKey);
      const tallies = addTally(row?.tallies ?? {}, board, { points, wins: Number(won), games: 1 });
      transaction.put(rowKey, { user: id, name, tallies } satisfies Row, tableExpiry(table));
    }
    const result = {
      solved: ending?.outcome === "won",
      won,
      points,
      guesses: guessCount(session),
      day,
    };
    const records = slot.game.contest
      ? { ...profile.records, [board]: addResult(profile.records[board], result) }
      : profile.records;
    transaction.put(key, { name, seats, records });
  }
}
