import type { Arcade } from "../../../core/arcade.js";
import { addDays } from "../../../core/calendar.js";
import { builtInGames } from "../game.js";
import { dailyCategory } from "../scores/categories.js";
import { dailyLeague } from "../scores/leagues.js";
import { readServerStreak } from "../scores/server-streak.js";
import { type Standing, Standings } from "../scores/standings.js";
import type { ClaimedPost } from "./attempts.js";

const SOLVERS_NAMED = 10;

interface Solvers {
  readonly game: string;
  /** The best first. */
  readonly named: readonly Standing[];
  readonly count: number;
}

/** What a daily post says. It is made of scores alone, so it can give no puzzle away. */
export interface Digest {
  readonly day: string;
  readonly yesterday: readonly Solvers[];
  readonly streak: number;
}

export async function readDigest(
  arcade: Arcade,
  { venue, day, settings }: ClaimedPost,
): Promise<Digest> {
  const yesterday: Solvers[] = [];
  for (const { name: game } of builtInGames(arcade)) {
    const category = dailyCategory(game);
    const league = { venue, name: dailyLeague(category, addDays(day, -1)) };
    const standings = new Standings(arcade, league, "all", category);
    const named = (await standings.slice(0, SOLVERS_NAMED)).filter(({ wins }) => wins > 0);
    const count = named.length < SOLVERS_NAMED ? named.length : await standings.countScorers();
    yesterday.push({ game, named, count });
  }
  return { day, yesterday, streak: await readServerStreak(arcade.store, venue, settings) };
}
