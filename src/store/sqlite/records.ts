import { EventEmitter } from "node:events";
import { range } from "es-toolkit/math";
import type { KeyvStoreAdapter, StoredData } from "keyv";
import { type Batch, NAMESPACE, type Write } from "../backend.js";
import { HEAD_BYTES } from "../record.js";
import type { Connection } from "./connection.js";

const PREFIX = `${NAMESPACE}:`;
const BATCH = 500;
const READ_AT_ONCE = 16;
// As bytes, because libsql aborts the process on text that is not UTF-8.
const VALUE = "CAST(coalesce(value, '') AS BLOB)";

/** A statement for each number of keys. It has a column for each key, since each call to libsql is slow. */
function selectsOf(column: string): string[] {
  const lookup = `(SELECT ${column} FROM keyv WHERE key = ?)`;
  return range(READ_AT_ONCE + 1).map((count) => `SELECT ${Array(count).fill(lookup)}`);
}

const SELECT_TEXTS = selectsOf(VALUE);
const SELECT_HEADS = selectsOf(`coalesce(substr(${VALUE}, 1, ${HEAD_BYTES}), x'')`);

/** Keyv's adapter. The table and keys are @keyv/sqlite's, so that adapter can open the same file. */
export class Records extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};

  constructor(private readonly sql: Connection) {
    super();
  }

  /** SQLite works out `expires` from the end of the text, so no writer has to know of the column. */
  createTable(): void {
    const { sql } = this;
    sql.exec("CREATE TABLE IF NOT EXISTS keyv (key VARCHAR(255) PRIMARY KEY, value TEXT)");
    if (sql.value("SELECT 1 FROM pragma_table_xinfo('keyv') WHERE name = 'expires'")) return;
    sql.exec(`
      ALTER TABLE keyv ADD COLUMN expires INTEGER AS (
        CASE WHEN substr(${VALUE}, -24, 10) = CAST('"expires":' AS BLOB)
        THEN CAST(substr(${VALUE}, -14, 13) AS INTEGER) END);
      CREATE INDEX keyv_expires ON keyv (expires) WHERE expires IS NOT NULL`);
  }

  // The store reads only by `getMany`. Keyv accepts no adapter without the other four methods.
  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (await this.getMany([key]))[0] as StoredData<Value>;
  }

  getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]> {
    return this.sql.retryIfBusy(() => this.read(SELECT_TEXTS, keys) as (Value | undefined)[]);
  }

  async set(key: string, text: string): Promise<void> {
    await this.sql.transact(() => this.write({ key, text }));
  }

  delete(key: string): Promise<boolean> {
    return this.sql.transact(() => this.write({ key, text: null }));
  }

  async clear(): Promise<void> {
    await this.sql.transact(() => this.sql.run("DELETE FROM keyv WHERE key GLOB ?", `${PREFIX}*`));
  }

  heads(keys: readonly string[]): (string | undefined)[] {
    return this.read(SELECT_HEADS, keys);
  }

  /** Call this within a transaction. Returns whether a row changed. */
  write({ key, text }: Write): boolean {
    if (text === null) return this.sql.run("DELETE FROM keyv WHERE key = ?", PREFIX + key) > 0;
    const upsert =
      "INSERT INTO keyv VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value";
    return this.sql.run(upsert, PREFIX + key, text) > 0;
  }

  list(prefix: string, cursor?: string): Batch<string> {
    const items = this.sql
      .rows<[string]>(
        `SELECT key FROM keyv WHERE key > ? AND key < ? ORDER BY key LIMIT ${BATCH}`,
        PREFIX + (cursor ?? prefix),
        `${PREFIX}${prefix}\u{10ffff}`,
      )
      .map(([key]) => key.slice(PREFIX.length));
    return { items, cursor: items[BATCH - 1] };
  }

  /** Deletes one record at a time, since a record may be megabytes long and deleting overwrites it. */
  sweep(): boolean {
    const oldest = "SELECT rowid FROM keyv WHERE expires < ? LIMIT 1";
    return this.sql.run(`DELETE FROM keyv WHERE rowid = (${oldest})`, Date.now()) > 0;
  }

  private read(selects: readonly string[], keys: readonly string[]): (string | undefined)[] {
    const texts: (string | undefined)[] = [];
    while (texts.length < keys.length) {
      const some = keys.slice(texts.length, texts.length + READ_AT_ONCE).map((key) => PREFIX + key);
      const row = this.sql.row(selects[some.length] as string, some) as (Buffer | null)[];
      for (const bytes of row) texts.push(bytes?.toString());
    }
    return texts;
  }
}
