import { union } from "es-toolkit/array";
import type { Caller } from "../../core/arcade.js";
import { addDays, type Calendar, dayEnd, today } from "../../core/calendar.js";
import type { Settings } from "../../core/settings.js";
import type { Transaction } from "../../store/transaction.js";
import { builtInGames } from "../play/game.js";
import { closingTime, type PuzzleName, readPuzzle, savePuzzle } from "../play/sessions/puzzle.js";

const SHORT_DAYS_KEPT = 30;
/** Zones are at most 26 hours apart. */
const DAYS_APART = [0, 1, 2];

/** The first day that can still be played without a second try, or with its secret still unknown. */
async function earliestPlayable(
  transaction: Transaction,
  puzzlesOf: (day: string) => PuzzleName[],
  oldToday: string,
): Promise<string | undefined> {
  for (const day of DAYS_APART.map((back) => addDays(oldToday, -back))) {
    const found = await Promise.all(puzzlesOf(day).map((name) => readPuzzle(transaction, name)));
    const puzzles = found.filter((puzzle) => puzzle !== undefined);
    if (puzzles.length === 0) continue;
    return puzzles.every(({ closesAt }) => Date.now() < closesAt) ? day : addDays(day, 1);
  }
  return undefined;
}

/** The calendar after a change of zone. No puzzle closes sooner for it, and none opens again. */
export async function moveToZone(
  { arcade, place: { venue } }: Caller,
  transaction: Transaction,
  before: Calendar,
  timezone: string,
): Promise<Pick<Settings, keyof Calendar>> {
  const puzzlesOf = (day: string): PuzzleName[] =>
    builtInGames(arcade).map(({ name: game }) => ({ venue, day, game }));
  const oldToday = today(before);
  const earliestDay = await earliestPlayable(transaction, puzzlesOf, oldToday);
  const after = { ...before, timezone, earliestDay };
  const newToday = today(after);
  for (const name of puzzlesOf(newToday)) {
    const puzzle = await readPuzzle(transaction, name);
    if (!puzzle) continue;
    const closesAt = Math.max(puzzle.closesAt, closingTime(after, newToday));
    savePuzzle(transaction, name, { ...puzzle, closesAt });
  }
  const endsSooner = dayEnd(after, oldToday) < dayEnd(before, oldToday);
  const short = DAYS_APART.map((on) => addDays(oldToday, on)).filter(
    (day) => endsSooner && day <= newToday,
  );
  return { ...after, shortDays: union(before.shortDays, short).slice(-SHORT_DAYS_KEPT) };
}
