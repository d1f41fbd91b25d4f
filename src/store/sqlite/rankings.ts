import { partition, uniqBy } from "es-toolkit/array";
import type { Batch, Entry, Placing, Ranking } from "../backend.js";
import type { Connection } from "./connection.js";

const BATCH = 500;
const SWEEP_BATCH = 100;
const LIVING = "(expires IS NULL OR expires >= ?)";
const NAMED = `ranking = (SELECT id FROM rankings WHERE name = ? AND ${LIVING})`;

/** Rankings as rows in score order. Counting walks the index, and reads no record. */
export class Rankings {
  constructor(private readonly sql: Connection) {}

  createTables(): void {
    this.sql.exec(`
      CREATE TABLE IF NOT EXISTS rankings (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, expires INTEGER);
      CREATE INDEX IF NOT EXISTS rankings_expires ON rankings (expires) WHERE expires IS NOT NULL;
      CREATE TABLE IF NOT EXISTS entries (
        ranking INTEGER, member TEXT, score INTEGER NOT NULL, PRIMARY KEY (ranking, member)
      ) WITHOUT ROWID;
      CREATE INDEX IF NOT EXISTS entries_order ON entries (ranking, score DESC, member)`);
  }

  /** The placings go in as JSON, because a call into libsql costs more than a row does. */
  write(placings: readonly Placing[]): void {
    const [removed, placed] = partition(placings, ({ score }) => score === null);
    const asJson = (some: readonly Placing[]): string =>
      JSON.stringify(some.map(({ ranking, member, score }) => [ranking.name, member, score]));
    const given = "json_each(?) CROSS JOIN rankings ON name = value ->> 0";
    if (removed.length > 0) {
      this.sql.run(
        `DELETE FROM entries WHERE (ranking, member) IN (SELECT rankings.id, value ->> 1 FROM ${given})`,
        asJson(removed),
      );
    }
    if (placed.length === 0) return;
    const rankings = uniqBy(placed, ({ ranking }) => ranking.name).map(({ ranking }) => ranking);
    this.sql.run(
      `INSERT OR IGNORE INTO rankings (name, expires)
       SELECT value ->> 'name', value ->> 'expiresAt' FROM json_each(?)`,
      JSON.stringify(rankings),
    );
    this.sql.run(
      `REPLACE INTO entries SELECT rankings.id, value ->> 1, value ->> 2 FROM ${given}`,
      asJson(placed),
    );
  }

  slice(ranking: string, offset: number, count: number): Entry[] {
    const select = `SELECT member, score FROM entries WHERE ${NAMED}
      ORDER BY score DESC, member LIMIT ? OFFSET ?`;
    return this.sql
      .rows<[string, number]>(select, ranking, Date.now(), count, offset)
      .map(([member, score]) => ({ member, score }));
  }

  countAbove(ranking: string, score: number): number {
    const select = `SELECT count(*) FROM entries WHERE ${NAMED} AND score > CAST(? AS INTEGER)`;
    return this.sql.value<number>(select, ranking, Date.now(), score) ?? 0;
  }

  list(prefix: string, cursor?: string): Batch<Ranking> {
    const select = `SELECT name, expires FROM rankings
      WHERE name > ? AND name < ? ORDER BY name LIMIT ${BATCH}`;
    const items = this.sql
      .rows<[string, number | null]>(select, cursor ?? prefix, `${prefix}\u{10ffff}`)
      .map(([name, expires]) => ({ name, expiresAt: expires ?? undefined }));
    return { items, cursor: items[BATCH - 1]?.name };
  }

  /** Empties an expired ranking a little at a time, and then deletes it. */
  sweep(): boolean {
    const id = this.sql.value("SELECT id FROM rankings WHERE expires < ? LIMIT 1", Date.now());
    if (id === undefined) return false;
    const some = `SELECT member FROM entries WHERE ranking = ? LIMIT ${SWEEP_BATCH}`;
    const emptying = `DELETE FROM entries WHERE ranking = ? AND member IN (${some})`;
    if (this.sql.run(emptying, id, id) === 0) this.sql.run("DELETE FROM rankings WHERE id = ?", id);
    return true;
  }
}
