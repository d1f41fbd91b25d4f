import { clamp } from "es-toolkit/math";
import type { Arcade, Caller } from "../arcade.js";
import { dayOf, type Period, periodName } from "../calendar.js";
import { cartridgeCategory, isDaily, OVERALL } from "./categories.js";
import { cartridgeIndexOf, dailyLeague, type League, SERVER_LEAGUE } from "./leagues.js";
import { type Standing, Standings } from "./standings.js";

const PAGE_SIZE = 10;
const HIGH_SCORES_MAX = 6;

export interface Query {
  readonly category: string;
  readonly period: Period;
  readonly wholeServer: boolean;
  /** From 1. A page past the end gives the last. */
  readonly page: number;
}

type HighScore = Standing & { readonly cartridge: string };

export interface Leaderboard {
  readonly standings: readonly Standing[];
  readonly own: Standing | undefined;
  readonly players: number;
  readonly page: number;
  readonly pages: number;
  /** The leaders of the first few cartridges, since their scores do not add to the overall points. */
  readonly highScores: readonly HighScore[];
  readonly unreadable: number;
}

async function readHighScores(
  arcade: Arcade,
  league: League,
  period: string,
): Promise<HighScore[]> {
  const found: HighScore[] = [];
  // A cartridge stays in the index after its last player is forgotten.
  const index = cartridgeIndexOf(league, period).name;
  for (const { member: cartridge } of await arcade.store.slice(index, 0, 4 * HIGH_SCORES_MAX)) {
    const standings = new Standings(arcade, league, period, cartridgeCategory(cartridge));
    const [best] = await standings.slice(0, 1);
    if (best && found.push({ ...best, cartridge }) === HIGH_SCORES_MAX) break;
  }
  return found;
}

export async function readLeaderboard(
  { arcade, place: { venue, channel }, player }: Caller,
  query: Query,
): Promise<Leaderboard> {
  const { category, wholeServer } = query;
  const now = Date.now();
  const [name, period] = isDaily(category)
    ? [dailyLeague(category, dayOf(now)), "all"]
    : [wholeServer ? SERVER_LEAGUE : channel, periodName(query.period, now)];
  const league = { venue, name };
  const all = new Standings(arcade, league, period, category);
  const players = await all.size();
  const pages = Math.max(1, Math.ceil(players / PAGE_SIZE));
  const page = clamp(query.page, 1, pages);
  const standings = await all.slice((page - 1) * PAGE_SIZE, PAGE_SIZE);
  return {
    standings,
    own: standings.find(({ user }) => user === player.id) ?? (await all.find(player.id)),
    players,
    page,
    pages,
    highScores: category === OVERALL ? await readHighScores(arcade, league, period) : [],
    unreadable: all.unreadable,
  };
}
