import { z } from "zod";
import { type Calendar, dailyExpiry, dayEnd, HOUR } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { dealSchema, pseudonymInDeal } from "../../../programs/deal.js";
import type { Reader } from "../../../store/reader.js";
import type { Transaction } from "../../../store/transaction.js";

export const puzzleSchema = z.object({
  /** Random, and drawn for the day's first player, so neither the source nor another day reveals it. */
  deal: dealSchema,
  /** The options that it was dealt with. A later change of language must not alter them. */
  options: z.unknown(),
  /** Pseudonyms of those who played and were then forgotten. They may know the answer. */
  withdrawn: z.array(z.string()),
  closesAt: z.number(),
});
/** What the players of one daily share. It takes moves until it closes, and gives proofs after. */
export type Puzzle = z.infer<typeof puzzleSchema>;

export interface PuzzleName {
  readonly venue: string;
  readonly day: string;
  readonly game: string;
}

export const puzzleKey = ({ venue, day, game }: PuzzleName): string =>
  keys.puzzle(venue, day, game);

/** A puzzle that was begun before midnight can be finished for another hour. */
export function closingTime(calendar: Pick<Calendar, "timezone">, day: string): number {
  return dayEnd(calendar, day) + HOUR;
}

/** A puzzle that cannot be read counts as missing, so that the games begun on it go on. */
export function readPuzzle(reader: Reader, name: PuzzleName): Promise<Puzzle | undefined> {
  return reader.getIfReadable(puzzleSchema, puzzleKey(name));
}

export async function readClosingTime(reader: Reader, name: PuzzleName): Promise<number> {
  return (await readPuzzle(reader, name))?.closesAt ?? closingTime({ timezone: "UTC" }, name.day);
}

export async function checkOpen(reader: Reader, name: PuzzleName): Promise<void> {
  const closesAt = await readClosingTime(reader, name);
  if (Date.now() >= closesAt) throw new Refusal("refusal-daily-closed");
}

export function savePuzzle(transaction: Transaction, name: PuzzleName, puzzle: Puzzle): void {
  transaction.put(puzzleKey(name), puzzle, dailyExpiry(name.day));
}

/** For a player whose game is erased: they get no second try. */
export async function withdraw(
  transaction: Transaction,
  name: PuzzleName,
  user: string,
): Promise<void> {
  const puzzle = await readPuzzle(transaction, name);
  if (!puzzle || puzzle.closesAt <= Date.now()) return;
  const withdrawn = [...puzzle.withdrawn, pseudonymInDeal(puzzle.deal, user)];
  savePuzzle(transaction, name, { ...puzzle, withdrawn });
}
