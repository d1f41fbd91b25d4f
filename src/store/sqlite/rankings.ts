import type { Batch, Placings, Ranking, Slice } from "../backend.js";
import type { Connection } from "./connection.js";

const BATCH = 500;
const SWEEP_BATCH = 100;
const UNEXPIRED = "(expires IS NULL OR expires >= ?)";
const IN_RANKING = `ranking = (SELECT id FROM rankings WHERE name = ? AND ${UNEXPIRED})`;

/** As JSON, from values that are JSON already. An object with thousands of keys is slow to build. */
function asObject(entries: Iterable<readonly [string, string | number | null]>): string {
  return `{${Array.from(entries, ([key, value]) => `${JSON.stringify(key)}:${value}`)}}`;
}

/** Rankings as rows in score order. Counting walks the index, and reads no record. */
export class Rankings {
  constructor(private readonly sql: Connection) {}

  createTables(): void {
    this.sql.exec(`
      CREATE TABLE IF NOT EXISTS rankings (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, expires INTEGER, size INTEGER DEFAULT 0);
      CREATE INDEX IF NOT EXISTS rankings_expires ON rankings (expires) WHERE expires IS NOT NULL;
      CREATE TABLE IF NOT EXISTS entries (
        ranking INTEGER, member TEXT, score INTEGER NOT NULL, PRIMARY KEY (ranking, member)
      ) WITHOUT ROWID;
      CREATE TRIGGER IF NOT EXISTS entry_added AFTER INSERT ON entries
        BEGIN UPDATE rankings SET size = size + 1 WHERE id = new.ranking; END;
      CREATE TRIGGER IF NOT EXISTS entry_removed AFTER DELETE ON entries
        BEGIN UPDATE rankings SET size = size - 1 WHERE id = old.ranking; END;
      CREATE INDEX IF NOT EXISTS entries_order ON entries (ranking, score DESC, member)`);
  }

  /** The placings go in as one JSON text, which takes a quarter of the time of a statement for each. */
  write(placings: readonly Placings[]): void {
    if (placings.length === 0) return;
    const rankings = JSON.stringify(placings.map(({ ranking }) => ranking));
    const scores = asObject(
      placings.map(({ ranking, scores }) => [ranking.name, asObject(scores)]),
    );
    this.sql.run(
      `INSERT OR IGNORE INTO rankings (name, expires)
       SELECT value ->> 'name', value ->> 'expiresAt' FROM json_each(?)`,
      rankings,
    );
    const given = `json_each(?) AS ranking CROSS JOIN rankings ON name = ranking.key
      CROSS JOIN json_each(ranking.value) AS entry`;
    this.sql.run(
      `INSERT INTO entries SELECT rankings.id, entry.key, entry.value FROM ${given}
       WHERE entry.value IS NOT NULL ON CONFLICT DO UPDATE SET score = excluded.score`,
      scores,
    );
    if (!placings.some((each) => [...each.scores.values()].includes(null))) return;
    this.sql.run(
      `DELETE FROM entries WHERE (ranking, member) IN
       (SELECT rankings.id, entry.key FROM ${given} WHERE entry.value IS NULL)`,
      scores,
    );
  }

  size(ranking: string): number {
    const select = `SELECT size FROM rankings WHERE name = ? AND ${UNEXPIRED}`;
    return this.sql.value<number>(select, ranking, Date.now()) ?? 0;
  }

  /** SQLite has to walk to an offset, so it starts from the nearer end. */
  slice(ranking: string, offset: number, count: number): Slice {
    const after = this.size(ranking) - offset - count;
    const fromEnd = after < offset;
    const order = fromEnd ? "score, member DESC" : "score DESC, member";
    const rows = this.sql.rows<[string, number]>(
      `SELECT member, score FROM entries WHERE ${IN_RANKING} ORDER BY ${order} LIMIT ? OFFSET ?`,
      ranking,
      Date.now(),
      fromEnd ? Math.max(0, count + Math.min(0, after)) : count,
      fromEnd ? Math.max(0, after) : offset,
    );
    const entries = (fromEnd ? rows.reverse() : rows).map(([member, score]) => ({ member, score }));
    const [first] = entries;
    if (!first) return { entries, above: 0 };
    const tied = `SELECT count(*) FROM entries INDEXED BY entries_order
      WHERE ${IN_RANKING} AND score = ? AND member < ?`;
    const tiedBefore = this.sql.value<number>(tied, ranking, Date.now(), first.score, first.member);
    return { entries, above: offset - (tiedBefore ?? 0) };
  }

  countAbove(ranking: string, score: number): number {
    const select = `SELECT count(*) FROM entries WHERE ${IN_RANKING} AND score > CAST(? AS INTEGER)`;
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
