/** Reads one page of a leaderboard, whatever it ranks. */

import type { Player } from "../../../core/arcade.js";
import { pageOf } from "../../../core/pages.js";

const PAGE_SIZE = 10;

export interface Ranked {
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly user: string;
  readonly name: string;
}

/** One ranking, with the way to name its members. */
export interface Table<Row extends Ranked> {
  size(): Promise<number>;
  slice(offset: number, count: number): Promise<Row[]>;
  find(user: string): Promise<Row | undefined>;
}

export interface TablePage<Row> {
  readonly players: number;
  readonly standings: readonly Row[];
  /** The reader's own row, on whichever page it is. */
  readonly own: Row | undefined;
}

/** The tables turn their pages together. */
export async function readTables<Row extends Ranked>(
  reader: Player,
  tables: readonly Table<Row>[],
  wantedPage: number,
): Promise<{ page: number; pages: number; tables: TablePage<Row>[] }> {
  const sizes = await Promise.all(tables.map((table) => table.size()));
  const { page, pages, from } = pageOf(Math.max(...sizes), PAGE_SIZE, wantedPage);
  // The reader may have a new name, and not have played under it yet.
  const named = (row: Row): Row => (row.user === reader.id ? { ...row, name: reader.name } : row);
  const reading = tables.map(async (table, index) => {
    const standings = (await table.slice(from, PAGE_SIZE)).map(named);
    const own = standings.find(({ user }) => user === reader.id) ?? (await table.find(reader.id));
    return { players: sizes[index] ?? 0, standings, own: own && named(own) };
  });
  return { page, pages, tables: await Promise.all(reading) };
}
