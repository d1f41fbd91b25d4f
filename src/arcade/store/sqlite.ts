import { EventEmitter } from "node:events";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import type { KeyvStoreAdapter, StoredData } from "keyv";
import Database from "libsql";
import { type Backend, NAMESPACE, PATIENCE_MS } from "./backend.js";

const PREFIX = `${NAMESPACE}:`;
const BUSY_RETRY_MS = 10;
const BATCH = 500;
const SWEEP_EVERY_MS = 60 * 60 * 1000;
// As bytes, because libsql aborts the process on text that is not UTF-8.
const VALUE = "CAST(coalesce(value, '') AS BLOB)";

/** SQLite's own busy timeout would stop the event loop, and with it every acknowledgement. */
async function whenFree<Result>(work: () => Result): Promise<Result> {
  // Gives up before the store does, so that a write it has called failed is never made.
  const deadline = performance.now() + PATIENCE_MS - 1000;
  for (;;) {
    try {
      return work();
    } catch (error) {
      const busy = String((error as { code?: string }).code).startsWith("SQLITE_BUSY");
      if (!busy || performance.now() > deadline) throw error;
      await setTimeout(BUSY_RETRY_MS);
    }
  }
}

/** The table and keys are @keyv/sqlite's, so that adapter can open the same file. */
class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  private readonly statements = new Map<string, Database.Statement>();

  constructor(private readonly database: Database.Database) {
    super();
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (await this.getMany([key]))[0] as StoredData<Value>;
  }

  /** One row with a column for each key: a call into libsql costs more than a look-up does. */
  async getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]> {
    const sql = `SELECT ${`(SELECT ${VALUE} FROM keyv WHERE key = ?), `.repeat(keys.length)}0`;
    const row = await whenFree(() =>
      this.prepared(sql)
        .raw()
        .get(keys.map((key) => PREFIX + key)),
    );
    return keys.map(
      (_, index) => (row as (Buffer | null)[])[index]?.toString() as Value | undefined,
    );
  }

  async set(key: string, value: string): Promise<void> {
    const sql =
      "INSERT INTO keyv VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value";
    await this.change(sql, [PREFIX + key, value]);
  }

  async delete(key: string): Promise<boolean> {
    const sql = "DELETE FROM keyv WHERE key = ?";
    return (await this.change(sql, [PREFIX + key])) > 0;
  }

  async clear(): Promise<void> {
    for await (const [key] of this.entries()) await this.delete(key);
  }

  async *entries(): AsyncGenerator<[string, string]> {
    const sql = `SELECT key, ${VALUE} AS value FROM keyv WHERE key > ? ORDER BY key LIMIT ${BATCH}`;
    for (let after: string | undefined = PREFIX; after && this.database.open; ) {
      const from: string = after;
      const rows = await whenFree(() => this.prepared(sql).all([from]));
      after = undefined;
      for (const { key, value } of rows as { key: string; value: ArrayBuffer }[]) {
        if (!key.startsWith(PREFIX)) return;
        yield [key.slice(PREFIX.length), Buffer.from(value).toString()];
        after = key;
      }
      await setImmediate();
    }
  }

  /** Keyv drops an expired record only when it is read, and an abandoned game never is. */
  async sweep(): Promise<void> {
    const sql = `DELETE FROM keyv WHERE key = ?
      AND CASE WHEN json_valid(value) THEN json_extract(value, '$.expires') END < ?`;
    for await (const [key, text] of this.entries()) {
      if (Number(/"expires":(\d+)}$/.exec(text.slice(-32))?.[1]) < Date.now()) {
        await this.change(sql, [PREFIX + key, Date.now()]);
      }
    }
  }

  /**
   * Returns how many rows changed. The lock is taken first, by itself: libsql leaves a statement
   * that met a lock running, and SQLite commits no later write while one is.
   */
  private change(sql: string, parameters: unknown[]): Promise<number> {
    const { database } = this;
    return whenFree(() => {
      database.exec("BEGIN IMMEDIATE");
      try {
        const { changes } = this.prepared(sql).run(parameters);
        database.exec("COMMIT");
        return changes;
      } finally {
        if (database.inTransaction) database.exec("ROLLBACK");
      }
    });
  }

  private prepared(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

export async function openSqlite(
  path: string,
  onError: (error: unknown) => void,
): Promise<Backend & { sweep(): Promise<void> }> {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path, { timeout: 0 });
  await whenFree(() =>
    database.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL;
      PRAGMA secure_delete = ON;
      CREATE TABLE IF NOT EXISTS keyv (key VARCHAR(255) PRIMARY KEY, value TEXT)`),
  );
  const adapter = new SqliteAdapter(database);
  const sweeper = setInterval(() => adapter.sweep().catch(onError), SWEEP_EVERY_MS).unref();
  return {
    adapter,
    entries: () => adapter.entries(),
    sweep: () => adapter.sweep(),
    mayHaveLanded: () => false,
    async close() {
      clearInterval(sweeper);
      try {
        // libsql really closes only once its statements are collected. Leave the main file whole now.
        database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch (error) {
        onError(error);
      }
      database.close();
    },
  };
}
