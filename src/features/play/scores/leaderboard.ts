import AsyncLock from "async-lock";
import type { Arcade, Caller } from "../../../core/arcade.js";
import { type Period, today } from "../../../core/calendar.js";
import { Refusal } from "../../../core/refusal.js";
import { readSettings } from "../../../core/settings.js";
import { highScoreCategory, isDaily, OVERALL } from "./categories.js";
import { dailyLeague, highScoreIndexOf, type League, SERVER_LEAGUE } from "./leagues.js";
import { periodKey } from "./periods.js";
import { type Standing, Standings } from "./standings.js";
import { readTables, type TablePage } from "./tables.js";

const HIGH_SCORES_MAX = 6;
const HIGH_SCORE_GAMES_MAX = 2000;
const READERS_AT_ONCE = 3;

export interface Query {
  readonly category: string;
  /** Only a daily puzzle is ranked by the day. */
  readonly period: Period | "last season" | { readonly day: string };
  readonly wholeServer: boolean;
  /** From 1. A page past the end gives the last. */
  readonly page: number;
}

type HighScore = Standing & { readonly game: string };

export interface Leaderboard extends TablePage<Standing> {
  readonly page: number;
  readonly pages: number;
  /** The leaders of the first few games with high scores, since those do not add to the overall points. */
  readonly highScores: readonly HighScore[];
  readonly unreadable: number;
  /** For a channel's empty ranking: whether the whole server's has anyone. */
  readonly hasPlayersElsewhere: boolean;
}

/** Every game that has high scores this season, removed ones too. */
export async function highScoreGames({ store }: Arcade, venue: string): Promise<string[]> {
  const settings = await readSettings(store, venue);
  const period = periodKey(settings.season, "all", today(settings));
  const index = highScoreIndexOf({ venue, name: SERVER_LEAGUE }, period).name;
  return (await store.slice(index, 0, HIGH_SCORE_GAMES_MAX)).map(({ member }) => member);
}

async function readHighScores(
  arcade: Arcade,
  league: League,
  period: string,
): Promise<HighScore[]> {
  const found: HighScore[] = [];
  // A game stays in the index after its last player is forgotten.
  const index = highScoreIndexOf(league, period).name;
  for (const { member: game } of await arcade.store.slice(index, 0, 4 * HIGH_SCORES_MAX)) {
    const standings = new Standings(arcade, league, period, highScoreCategory(game));
    const [best] = await standings.slice(0, 1);
    if (best && found.push({ ...best, game }) === HIGH_SCORES_MAX) break;
  }
  return found;
}

function locate({ place, settings }: Caller, query: Query): { league: League; period: string } {
  const { category, period, wholeServer } = query;
  const { venue, channel } = place;
  if (typeof period === "object") {
    return { league: { venue, name: dailyLeague(category, period.day) }, period: "all" };
  }
  const league = { venue, name: wholeServer || isDaily(category) ? SERVER_LEAGUE : channel };
  const { season } = settings;
  if (period !== "last season")
    return { league, period: periodKey(season, period, today(settings)) };
  if (season === 0) throw new Refusal("refusal-no-last-season");
  return { league, period: periodKey(season - 1, "all", today(settings)) };
}

async function read(caller: Caller, query: Query): Promise<Leaderboard> {
  const { arcade, player } = caller;
  const { category } = query;
  const { league, period } = locate(caller, query);
  const all = new Standings(arcade, league, period, category);
  const { tables, ...paging } = await readTables(player, [all], query.page);
  const table = tables[0] as TablePage<Standing>;
  const isEmptyChannel = table.players === 0 && league.name === caller.place.channel;
  const inServer = new Standings(arcade, { ...league, name: SERVER_LEAGUE }, period, category);
  return {
    ...table,
    ...paging,
    highScores: category === OVERALL ? await readHighScores(arcade, league, period) : [],
    unreadable: all.unreadable,
    hasPlayersElsewhere: isEmptyChannel && (await inServer.size()) > 0,
  };
}

const lanes = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
let readers = 0;

/** Readers queue here, so that a crowd of them does not queue in the store ahead of moves. */
export function readLeaderboard(caller: Caller, query: Query): Promise<Leaderboard> {
  const lane = `${caller.place.venue}:${readers++ % READERS_AT_ONCE}`;
  return lanes.acquire(lane, () => read(caller, query));
}
