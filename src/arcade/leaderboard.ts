import { CONTESTS } from "../games/catalog.js";
import { dayOf, type Period, periodName } from "./calendar.js";
import type { Scopes } from "./scopes.js";
import type { Place } from "./session.js";
import {
  cartridgeOf,
  combine,
  dailyTable,
  isDaily,
  type Row,
  readTable,
  SERVER_TABLE,
  type Tally,
} from "./tables.js";

export const OVERALL = "overall";
const PAGE_SIZE = 10;

export interface Query {
  /** OVERALL, or a board of tables.ts. */
  readonly board: string;
  readonly period: Period;
  readonly wholeServer: boolean;
  /** From 1. A page past the end gives the last. */
  readonly page: number;
}

export interface Standing extends Tally {
  /** Equal points and wins share a rank. */
  readonly rank: number;
  readonly user: string;
  readonly name: string;
}

export interface Leaderboard {
  readonly standings: readonly Standing[];
  readonly own: Standing | undefined;
  readonly players: number;
  readonly page: number;
  readonly pages: number;
  /** Each cartridge's leader, since their scores do not add to the overall points. */
  readonly highScores: readonly (Standing & { cartridge: string })[];
  readonly unreadable: number;
}

function rank(rows: readonly Row[], period: string, boards: readonly string[]): Standing[] {
  const totals = new Map<string, Tally & { user: string; name: string }>();
  for (const { user, name, tallies } of rows) {
    for (const board of boards) {
      const tally = tallies[period]?.[board];
      if (tally) totals.set(user, { user, name, ...combine(board, totals.get(user), tally) });
    }
  }
  const compare = (a: Tally, b: Tally): number => b.points - a.points || b.wins - a.wins;
  const standings: Standing[] = [];
  for (const entry of [...totals.values()].sort(compare)) {
    const above = standings.at(-1);
    const tied = above && compare(above, entry) === 0;
    standings.push({ ...entry, rank: tied ? above.rank : standings.length + 1 });
  }
  return standings;
}

function highScores(rows: readonly Row[], period: string): Leaderboard["highScores"] {
  const boards = new Set(rows.flatMap(({ tallies }) => Object.keys(tallies[period] ?? {})));
  return [...boards].sort().flatMap((board) => {
    const cartridge = cartridgeOf(board);
    const [best] = cartridge ? rank(rows, period, [board]) : [];
    return cartridge && best ? { ...best, cartridge } : [];
  });
}

export async function readLeaderboard(
  scopes: Scopes,
  { scope, channel }: Place,
  user: string,
  query: Query,
): Promise<Leaderboard> {
  await scopes.settle(scope);
  const { board } = query;
  const shared = query.wholeServer ? SERVER_TABLE : channel;
  const table = isDaily(board) ? dailyTable(board, dayOf(Date.now())) : shared;
  const { rows, unreadable } = await readTable(scopes, scope, table);
  const period = periodName(query.period, Date.now());
  const all = rank(rows, period, board === OVERALL ? CONTESTS.map(({ name }) => name) : [board]);
  const pages = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
  const page = Math.min(Math.max(1, query.page), pages);
  return {
    standings: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    own: all.find((standing) => standing.user === user),
    players: all.length,
    page,
    pages,
    highScores: board === OVERALL ? highScores(rows, period) : [],
    unreadable,
  };
}
