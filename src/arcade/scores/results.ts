import { union } from "es-toolkit/array";
import type { Transaction } from "../../store/transaction.js";
import type { Place, Player } from "../arcade.js";
import { PERIODS, today } from "../calendar.js";
import { keys } from "../keys.js";
import { isBanned, readSettings } from "../settings.js";
import { dailyLeague, SERVER_LEAGUE } from "./leagues.js";
import { periodKey } from "./periods.js";
import { profileSchema } from "./profiles.js";
import { addToScorecard } from "./scorecards.js";
import { addOutcome } from "./stats.js";

interface Scorer extends Player {
  readonly points: number;
  readonly won?: boolean;
  /** They spent no life or guess, and did not end the game. */
  readonly isBlameless?: boolean;
}

/** All that the scores need to know of a finished game. */
export interface Result {
  readonly category: string;
  /** For a daily puzzle. */
  readonly day?: string;
  readonly players: readonly Scorer[];
  /** For a game that is won or lost. */
  readonly forStats?: { readonly solved: boolean; readonly guesses: number };
}

/** Adds a finished game to its players' scorecards and profiles. */
export async function recordResult(
  transaction: Transaction,
  { venue, channel }: Place,
  { category, day, players, forStats }: Result,
): Promise<void> {
  const own = { venue, name: day ? dailyLeague(category, day) : channel };
  const server = { venue, name: SERVER_LEAGUE };
  // Read again, so that the commit fails if a ban or a new season comes first.
  const settings = await readSettings(transaction, venue);
  const { season } = settings;
  const scoredOn = day ?? today(settings);
  const periods = PERIODS.map((period) => periodKey(season, period, scoredOn));

  for (const { id, name: nameInGame, points, won = false, isBlameless = false } of players) {
    const profile = await transaction.take(profileSchema, keys.profile(venue, id));
    const name = profile?.name ?? nameInGame;
    const tally = { [category]: { points, wins: Number(won), games: 1 } };
    const card = {
      name,
      hidden: isBanned(settings, venue, id) || undefined,
      tallies: Object.fromEntries(periods.map((period) => [period, tally])),
    };
    await addToScorecard(transaction, server, id, card, season);
    // One day's ranking has no periods, and outlasts a new season.
    if (day) await addToScorecard(transaction, own, id, { ...card, tallies: { all: tally } });
    else await addToScorecard(transaction, own, id, card, season);

    const stats = { ...profile?.stats };
    const outcome = forStats && { ...forStats, won, points, day, isBlameless };
    if (outcome) stats[category] = addOutcome(stats[category], outcome, settings);
    const channels = union(profile?.channels ?? [], [channel]);
    transaction.put(keys.profile(venue, id), { name, channels, stats });
  }
}
