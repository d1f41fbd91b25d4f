/** A league is who is compared: a channel by its id, the whole server, or one daily puzzle's players. */

import type { Arcade } from "../../../core/arcade.js";
import { dailyExpiry, daysOnRecord } from "../../../core/calendar.js";
import { HIGH_SCORES } from "../../../core/keys.js";
import type { Ranking } from "../../../store/backend.js";
import { builtInGames } from "../game.js";
import { dailyCategory } from "./categories.js";
import { periodExpiry } from "./periods.js";

export const SERVER_LEAGUE = "server";

export const dailyLeague = (category: string, day: string): string => `${category}-${day}`;

export function dayOfLeague(league: string): string | undefined {
  return /\d{4}-\d\d-\d\d$/.exec(league)?.[0];
}

export function leagueExpiry(league: string): number | undefined {
  const day = dayOfLeague(league);
  return day === undefined ? undefined : dailyExpiry(day);
}

export interface League {
  readonly venue: string;
  readonly name: string;
}

/** Every league in which a player of these channels may have a scorecard. */
export function leaguesOfPlayer(
  arcade: Pick<Arcade, "games">,
  venue: string,
  channels: readonly string[],
): League[] {
  const dailies = builtInGames(arcade).flatMap(({ name }) =>
    daysOnRecord().map((day) => dailyLeague(dailyCategory(name), day)),
  );
  return [SERVER_LEAGUE, ...channels, ...dailies].map((name) => ({ venue, name }));
}

export function rankingOf({ venue, name }: League, period: string, category: string): Ranking {
  const expiresAt = leagueExpiry(name) ?? periodExpiry(period);
  return { name: `${venue}:${name}:${period}:${category}`, expiresAt };
}

/** A list, kept as a ranking, of the games that have high scores in this league and period. */
export function highScoreIndexOf(league: League, period: string): Ranking {
  return rankingOf(league, period, HIGH_SCORES.index);
}

/** Padded, so that tied players are listed in the order of their ids. */
export const memberOf = (user: string): string => user.padStart(20, "0");
export const userOf = (member: string): string => member.replace(/^0+(?=.)/, "");
