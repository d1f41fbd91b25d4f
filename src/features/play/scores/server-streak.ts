/** For how many days in a row somebody in a venue has solved a daily puzzle. */

import { z } from "zod";
import { addDays, type Calendar, dailyExpiry, today } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import type { Store } from "../../../store/store.js";
import type { Transaction } from "../../../store/transaction.js";

/** The days' own records expire. This is the streak up to one closed day. */
const checkpointSchema = z.object({ day: z.string(), streak: z.int() });

/** The day then counts even if its solver is banned or forgotten. */
export function noteSolved(transaction: Transaction, venue: string, day: string): void {
  transaction.put(keys.solved(venue, day), true, dailyExpiry(day));
}

async function wasSolvedOn(store: Store, venue: string, day: string): Promise<boolean> {
  return !!(await store.getIfReadable(z.boolean(), keys.solved(venue, day)));
}

async function streakUpTo(
  store: Store,
  venue: string,
  last: string,
  { shortDays }: Calendar,
): Promise<number> {
  const checkpoint = await store.getIfReadable(checkpointSchema, keys.streak(venue));
  let streak = 0;
  for (let day = last; ; day = addDays(day, -1)) {
    if (day === checkpoint?.day) return streak + checkpoint.streak;
    if (await wasSolvedOn(store, venue, day)) streak++;
    else if (!shortDays.includes(day)) return streak;
  }
}

/** Today counts once it is solved, and breaks nothing before then. */
export async function readServerStreak(
  store: Store,
  venue: string,
  calendar: Calendar,
): Promise<number> {
  const day = today(calendar);
  const before = await streakUpTo(store, venue, addDays(day, -1), calendar);
  return before + Number(await wasSolvedOn(store, venue, day));
}

/** For a new day's puzzle. Yesterday's may still be open, so this stops at the day before. */
export async function checkpointStreak(
  store: Store,
  transaction: Transaction,
  venue: string,
  calendar: Calendar,
): Promise<void> {
  const day = addDays(today(calendar), -2);
  const streak = await streakUpTo(store, venue, day, calendar);
  if (streak > 0) transaction.put(keys.streak(venue), { day, streak }, dailyExpiry(day));
}
