import type { Transaction } from "../../store/transaction.js";
import type { Place } from "../arcade.js";
import { PERIODS, periodName } from "../calendar.js";
import { keys } from "../keys.js";
import { dailyLeague, SERVER_LEAGUE } from "./leagues.js";
import { checkIn } from "./profiles.js";
import { addToScorecard, scorecardKey } from "./scorecards.js";
import { addOutcome } from "./stats.js";

/** All that the scores need to know of a finished game. */
export interface Result {
  readonly category: string;
  /** For a daily puzzle. */
  readonly day?: string;
  readonly players: readonly { id: string; name: string; points: number }[];
  readonly winner?: string;
  /** For a game that is won or lost. */
  readonly forStats?: { readonly solved: boolean; readonly guesses: number };
}

/** Adds a finished game to its players' scorecards and profiles. */
export async function recordResult(
  transaction: Transaction,
  place: Place,
  { category, day, players, winner, forStats }: Result,
): Promise<void> {
  const { venue, channel } = place;
  const names = day ? [dailyLeague(category, day)] : [channel, SERVER_LEAGUE];
  const leagues = names.map((name) => ({ venue, name }));
  const periods = day ? ["all"] : PERIODS.map((period) => periodName(period, Date.now()));
  await transaction.fetch(
    players.flatMap(({ id }) => [
      keys.profile(venue, id),
      ...leagues.map((league) => scorecardKey(league, id)),
    ]),
  );

  for (const player of players) {
    const { id, name, points } = player;
    const won = id === winner;
    const tally = { [category]: { points, wins: Number(won), games: 1 } };
    const tallies = Object.fromEntries(periods.map((period) => [period, tally]));
    for (const league of leagues) await addToScorecard(transaction, league, id, { name, tallies });

    const profile = await checkIn(transaction, place, player);
    const stats = { ...profile.stats };
    if (forStats) stats[category] = addOutcome(stats[category], { ...forStats, won, points, day });
    transaction.put(keys.profile(venue, id), { ...profile, name, stats });
  }
}
