import { union } from "es-toolkit/array";
import type { Place, Player } from "../../../core/arcade.js";
import { PERIODS, today } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { isBanned, readSettings } from "../../../core/settings.js";
import type { Store } from "../../../store/store.js";
import type { Transaction } from "../../../store/transaction.js";
import { countsOverall, OVERALL } from "./categories.js";
import { type Effect, type Rescoring, rankChange } from "./effects.js";
import { dailyLeague, rankingOf, SERVER_LEAGUE } from "./leagues.js";
import { periodKey } from "./periods.js";
import { profileSchema } from "./profiles.js";
import { addToScorecard, type Scorecard, scoreOf, talliesIn } from "./scorecards.js";
import { noteSolved } from "./server-streak.js";
import { addOutcome, streakOn } from "./stats.js";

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

/** Adds a finished game to its players' scorecards and profiles, and returns its effect on each. */
export async function recordResult(
  store: Store,
  transaction: Transaction,
  { venue, channel }: Place,
  { category, day, players, forStats }: Result,
): Promise<Map<string, Effect>> {
  const own = { venue, name: day ? dailyLeague(category, day) : channel };
  const server = { venue, name: SERVER_LEAGUE };
  // Read again, so that the commit fails if a ban or a new season comes first.
  const settings = await readSettings(transaction, venue);
  const { season } = settings;
  const scoredOn = day ?? today(settings);
  const periods = PERIODS.map((period) => periodKey(season, period, scoredOn));
  // The ranking that `/leaderboard` opens on for this kind of game.
  const shown = {
    period: day ? "all" : periodKey(season, "all", scoredOn),
    category: countsOverall(category) ? OVERALL : category,
  };
  const scoreOn = (card: Scorecard | undefined): number | undefined => {
    const tally = card?.hidden ? undefined : talliesIn(card, shown.period).get(shown.category);
    return tally && scoreOf(shown.category, tally);
  };
  const [effects, rescorings] = [new Map<string, Effect>(), new Map<string, Rescoring>()];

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
    const cards = day
      ? await addToScorecard(transaction, own, id, { ...card, tallies: { all: tally } })
      : await addToScorecard(transaction, own, id, card, season);
    const after = scoreOn(cards.after);
    if (after !== undefined) rescorings.set(id, { before: scoreOn(cards.before), after });

    const stats = { ...profile?.stats };
    if (forStats) {
      const was = stats[category];
      const now = addOutcome(was, { ...forStats, won, points, day, isBlameless }, settings);
      stats[category] = now;
      effects.set(id, {
        streak: { before: was ? streakOn(was, scoredOn, settings) : 0, after: now.streak },
      });
    }
    const channels = union(profile?.channels ?? [], [channel]);
    transaction.put(keys.profile(venue, id), { name, channels, stats });
  }
  if (day && forStats?.solved) noteSolved(transaction, venue, day);
  const ranking = rankingOf(own, shown.period, shown.category).name;
  for (const [id, rescoring] of rescorings) {
    const rank = await rankChange(store, ranking, rescoring, [...rescorings.values()]);
    effects.set(id, { ...effects.get(id), rank });
  }
  return effects;
}
