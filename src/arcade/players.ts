import { z } from "zod";
import { addDays } from "./calendar.js";
import { keys } from "./keys.js";
import type { Scopes } from "./scopes.js";
import type { Place, Player } from "./session.js";

const recordSchema = z.object({
  played: z.int(),
  /** Games that the player took part in and that anyone won. */
  solved: z.int(),
  /** Winning moves. */
  wins: z.int(),
  points: z.int(),
  streak: z.int(),
  bestStreak: z.int(),
  /** How many solved games took each number of guesses. */
  guesses: z.record(z.string(), z.int()),
  /** For daily puzzles, whose streak also ends with a missed day. */
  lastDay: z.string().nullable(),
  /** The streak up to the day before yesterday, in case yesterday's puzzle is finished late. */
  streakBeforeGap: z.int(),
});
export type PlayRecord = z.infer<typeof recordSchema>;

export const profileSchema = z.object({
  name: z.string(),
  /** The player's seat at each table. Null for a channel where they have only a running game. */
  seats: z.record(z.string(), z.int().nullable()),
  /** By game, as `hangman` or `daily-hangman`. */
  records: z.record(z.string(), recordSchema),
});
/** A player within one scope. It leads to everything else that is stored about them there. */
export type Profile = z.infer<typeof profileSchema>;

export interface Result {
  readonly solved: boolean;
  readonly won: boolean;
  readonly points: number;
  readonly guesses: number;
  readonly day: string | null;
}

const NO_GAMES: PlayRecord = {
  played: 0,
  solved: 0,
  wins: 0,
  points: 0,
  streak: 0,
  bestStreak: 0,
  guesses: {},
  lastDay: null,
  streakBeforeGap: 0,
};

export function newProfile(name: string): Profile {
  return { name, seats: {}, records: {} };
}

export function streakOn(record: PlayRecord, day: string): number {
  return record.lastDay && record.lastDay < addDays(day, -1) ? 0 : record.streak;
}

function nextStreak(
  record: PlayRecord,
  { solved, day }: Result,
): Pick<PlayRecord, "streak" | "lastDay" | "streakBeforeGap"> {
  const { streak, lastDay, streakBeforeGap } = record;
  if (day && lastDay && day < lastDay) {
    // Yesterday's puzzle, finished after today's: it joins the days on either side of it.
    return {
      streak: solved && streak > 0 ? streakBeforeGap + 1 + streak : streak,
      lastDay,
      streakBeforeGap: 0,
    };
  }
  return {
    streak: solved ? (day ? streakOn(record, day) : streak) + 1 : 0,
    lastDay: day,
    streakBeforeGap: day && lastDay === addDays(day, -2) ? streak : 0,
  };
}

export function addResult(before: PlayRecord | undefined, result: Result): PlayRecord {
  const record = before ?? NO_GAMES;
  const { solved, guesses } = result;
  const next = nextStreak(record, result);
  return {
    played: record.played + 1,
    solved: record.solved + Number(solved),
    wins: record.wins + Number(result.won),
    points: record.points + result.points,
    ...next,
    bestStreak: Math.max(record.bestStreak, next.streak),
    guesses: solved
      ? { ...record.guesses, [guesses]: (record.guesses[guesses] ?? 0) + 1 }
      : record.guesses,
  };
}

export async function readProfile(
  scopes: Scopes,
  scope: string,
  user: string,
): Promise<Profile | undefined> {
  await scopes.settle(scope);
  return scopes.store.get(profileSchema, keys.player(scope, user));
}

/** Notes the channel in the player's profile before a game there names them, so /forget finds it. */
export function checkIn(scopes: Scopes, { scope, channel }: Place, player: Player): Promise<void> {
  return scopes.transact(scope, async (transaction) => {
    const key = keys.player(scope, player.id);
    const profile = (await transaction.take(profileSchema, key)) ?? newProfile(player.name);
    if (channel in profile.seats) return;
    transaction.put(key, { ...profile, seats: { ...profile.seats, [channel]: null } });
  });
}
