import { z } from "zod";
import { addDays, type Calendar } from "../../../core/calendar.js";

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
  readonly isBlameless: boolean;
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

export function streakOn({ lastDay, streak }: Stats, day: string, { shortDays }: Calendar): number {
  if (!lastDay) return streak;
  let due = addDays(lastDay, 1);
  while (shortDays.includes(due)) due = addDays(due, 1);
  return day <= due ? streak : 0;
}

function nextStreak(
  stats: Stats,
  { solved, day, isBlameless }: Outcome,
  calendar: Calendar,
): Pick<Stats, "streak" | "lastDay" | "streakBeforeGap"> {
  const { streak, lastDay, streakBeforeGap } = stats;
  if (!day)
    return { streak: solved ? streak + 1 : isBlameless ? streak : 0, lastDay, streakBeforeGap };
  if (lastDay && day < lastDay) {
    // Yesterday's puzzle, finished after today's: it joins the days on either side of it.
    const joined = solved && streak > 0 ? streakBeforeGap + 1 + streak : streak;
    return { streak: joined, lastDay, streakBeforeGap: 0 };
  }
  const alive = streakOn(stats, day, calendar);
  return {
    streak: solved ? alive + 1 : 0,
    lastDay: day,
    streakBeforeGap: streakOn(stats, addDays(day, -1), calendar) - alive,
  };
}

export function addOutcome(before: Stats | undefined, outcome: Outcome, calendar: Calendar): Stats {
  const stats = before ?? NO_GAMES;
  const { solved, guesses } = outcome;
  const next = nextStreak(stats, outcome, calendar);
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
