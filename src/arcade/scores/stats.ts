import { z } from "zod";
import { addDays } from "../calendar.js";

export const statsSchema = z.object({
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
export type Stats = z.infer<typeof statsSchema>;

/** How one game went for one player. */
interface Outcome {
  readonly solved: boolean;
  readonly won: boolean;
  readonly points: number;
  readonly guesses: number;
  readonly day: string | undefined;
}

const NO_GAMES: Stats = {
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

export function streakOn(stats: Stats, day: string): number {
  return stats.lastDay && stats.lastDay < addDays(day, -1) ? 0 : stats.streak;
}

function nextStreak(
  stats: Stats,
  { solved, day }: Outcome,
): Pick<Stats, "streak" | "lastDay" | "streakBeforeGap"> {
  const { streak, lastDay, streakBeforeGap } = stats;
  if (day && lastDay && day < lastDay) {
    // Yesterday's puzzle, finished after today's: it joins the days on either side of it.
    return {
      streak: solved && streak > 0 ? streakBeforeGap + 1 + streak : streak,
      lastDay,
      streakBeforeGap: 0,
    };
  }
  return {
    streak: solved ? (day ? streakOn(stats, day) : streak) + 1 : 0,
    lastDay: day ?? null,
    streakBeforeGap: day && lastDay === addDays(day, -2) ? streak : 0,
  };
}

export function addOutcome(before: Stats | undefined, outcome: Outcome): Stats {
  const stats = before ?? NO_GAMES;
  const { solved, guesses } = outcome;
  const next = nextStreak(stats, outcome);
  return {
    played: stats.played + 1,
    solved: stats.solved + Number(solved),
    wins: stats.wins + Number(outcome.won),
    points: stats.points + outcome.points,
    ...next,
    bestStreak: Math.max(stats.bestStreak, next.streak),
    guesses: solved
      ? { ...stats.guesses, [guesses]: (stats.guesses[guesses] ?? 0) + 1 }
      : stats.guesses,
  };
}
