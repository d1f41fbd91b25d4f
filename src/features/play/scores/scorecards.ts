/** A scorecard is one player's tallies in one league. The rankings only put scorecards in order. */
import { z } from "zod";
import { keys } from "../../../core/keys.js";
import type { Ranking } from "../../../store/backend.js";
import { hasExpired } from "../../../store/record.js";
import type { Transaction } from "../../../store/transaction.js";
import { countsOverall, highScoreGameOf, OVERALL } from "./categories.js";
import { highScoreIndexOf, type League, leagueExpiry, memberOf, rankingOf } from "./leagues.js";
import { periodExpiry, seasonOf } from "./periods.js";

/** Wins break a tie in points, so a point counts as more of them than anyone will have. */
const WINS_A_POINT = 2 ** 22;

const tallySchema = z.object({ points: z.int(), wins: z.int(), games: z.int() });
export type Tally = z.infer<typeof tallySchema>;

export const scorecardSchema = z.object({
  name: z.string(),
  /** Its player is banned, so it is in no ranking. */
  hidden: z.boolean().optional(),
  /** By period, then by category. */
  tallies: z.record(z.string(), z.record(z.string(), tallySchema)),
});
export type Scorecard = z.infer<typeof scorecardSchema>;

export function scorecardKey({ venue, name }: League, user: string): string {
  return keys.scorecard(venue, name, user);
}

/** Points add up, except in a category of high scores, where the best stands. */
function combine(category: string, before: Tally | undefined, added: Tally): Tally {
  if (!before) return added;
  return {
    points: highScoreGameOf(category)
      ? Math.max(before.points, added.points)
      : before.points + added.points,
    wins: before.wins + added.wins,
    games: before.games + added.games,
  };
}

/** By category, the overall one included. */
export function talliesIn(card: Scorecard | undefined, period: string): Map<string, Tally> {
  const tallies = new Map(Object.entries(card?.tallies[period] ?? {}));
  for (const [category, tally] of [...tallies]) {
    if (countsOverall(category))
      tallies.set(OVERALL, combine(OVERALL, tallies.get(OVERALL), tally));
  }
  return tallies;
}

export function scoreOf(category: string, { points, wins }: Tally): number {
  // A high score has no wins beside it, and may take 15 digits.
  return highScoreGameOf(category) ? points : points * WINS_A_POINT + wins;
}

/** Where the scorecard puts its player, by the ranking's name. */
function placings(
  league: League,
  card: Scorecard | undefined,
): Map<string, { ranking: Ranking; score: number }> {
  const all = Object.keys(card && !card.hidden ? card.tallies : {}).flatMap((period) =>
    [...talliesIn(card, period)].map(([category, tally]) => ({
      ranking: rankingOf(league, period, category),
      score: scoreOf(category, tally),
    })),
  );
  return new Map(all.map((placing) => [placing.ranking.name, placing]));
}

/** Writes or deletes a scorecard, and moves its player in each ranking that this changes. */
export function replaceScorecard(
  transaction: Transaction,
  league: League,
  user: string,
  before: Scorecard | undefined,
  after: Scorecard | undefined,
): void {
  const [was, is] = [placings(league, before), placings(league, after)];
  const member = memberOf(user);
  for (const [name, { ranking }] of was) {
    if (!is.has(name)) transaction.place(ranking, member, null);
  }
  for (const [name, { ranking, score }] of is) {
    if (was.get(name)?.score !== score) transaction.place(ranking, member, score);
  }
  if (after) transaction.put(scorecardKey(league, user), after, leagueExpiry(league.name));
  else transaction.delete(scorecardKey(league, user));
}

/** Adds tallies to the player's scorecard, and drops past weeks, months and seasons but the last. */
export async function addToScorecard(
  transaction: Transaction,
  league: League,
  user: string,
  added: Scorecard,
  season = 0,
): Promise<{ before: Scorecard | undefined; after: Scorecard }> {
  const before = await transaction.take(scorecardSchema, scorecardKey(league, user));
  const current = (card: Scorecard | undefined): [string, Record<string, Tally>][] =>
    Object.entries(card?.tallies ?? {}).filter(
      ([period]) =>
        seasonOf(period) >= season - 1 && !hasExpired({ expiresAt: periodExpiry(period) }),
    );
  const tallies = Object.fromEntries(current(before));
  for (const [period, byCategory] of current(added)) {
    for (const [category, tally] of Object.entries(byCategory)) {
      const sum = combine(category, tallies[period]?.[category], tally);
      tallies[period] = { ...tallies[period], [category]: sum };
      const game = highScoreGameOf(category);
      if (game) transaction.place(highScoreIndexOf(league, period), game, 0);
    }
  }
  const after = { ...added, tallies };
  replaceScorecard(transaction, league, user, before, after);
  return { before, after };
}
