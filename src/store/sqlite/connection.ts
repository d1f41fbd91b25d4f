import { statSync } from "node:fs";
import { open } from "node:fs/promises";
import { setImmediate, setTimeout } from "node:timers/promises";
import AsyncLock from "async-lock";
import Database from "libsql";
import { TIMEOUT_MS } from "../timeout.js";

const BUSY_RETRY_MS = 10;
/** A longer write-ahead log is copied into the main file, which stops the bot for a few milliseconds. */
export const LOG_BYTES_MAX = 2 ** 20;

/** A libsql database, used so that it never blocks the event loop for long. */
export class Connection {
  private readonly database: Database.Database;
  private readonly checkpointer: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly scans = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  private path: string | undefined;

  constructor(path: string) {
    this.database = new Database(path, { timeout: 0 });
    this.checkpointer = new Database(path, { timeout: 0 });
  }

  get isOpen(): boolean {
    return this.database.open;
  }

  /** SQLite resolves symbolic links, so the log may not lie beside the path that was opened. */
  private get logPath(): string {
    this.path ??= this.value("SELECT file FROM pragma_database_list");
    return `${this.path}-wal`;
  }

  /** SQLite's own busy timeout would stop the event loop, and with it every acknowledgement. */
  async retryIfBusy<Result>(work: () => Result): Promise<Result> {
    // Gives up before the store's timeout, so that a write reported as failed is never made later.
    const deadline = performance.now() + TIMEOUT_MS - 1000;
    for (;;) {
      // libsql goes on running prepared statements after it is closed.
      if (!this.isOpen) throw new Error("it has been closed");
      try {
        return work();
      } catch (error) {
        const busy = String((error as { code?: string }).code).startsWith("SQLITE_BUSY");
        if (!busy || performance.now() > deadline) throw error;
        await setTimeout(Math.random() * BUSY_RETRY_MS);
      }
    }
  }

  /** For a read of many rows. Only one scan runs per turn of the event loop, however many are queued. */
  scan<Result>(work: () => Result): Promise<Result> {
    return this.scans.acquire("scan", () => setImmediate().then(() => this.retryIfBusy(work)));
  }

  transact<Result>(work: () => Result): Promise<Result> {
    return this.retryIfBusy(() => {
      const result = this.withWriteLock(work);
      const size = statSync(this.logPath, { throwIfNoEntry: false })?.size ?? 0;
      if (size > LOG_BYTES_MAX) this.checkpoint();
      return result;
    });
  }

  /**
   * Syncs the write-ahead log, as `synchronous = FULL` would, but off the event loop. Closing a file
   * drops the process's locks on it, and SQLite has none on this one.
   */
  async flush(): Promise<void> {
    const log = await open(this.logPath, "r+");
    await log.datasync().finally(() => log.close());
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  /** Returns how many rows changed. */
  run(sql: string, ...parameters: unknown[]): number {
    return this.prepared(sql).run(parameters).changes;
  }

  row<Row extends unknown[]>(sql: string, parameters: unknown[]): Row | undefined {
    return this.prepared(sql).get(parameters) as Row | undefined;
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    return this.row<[Value]>(sql, parameters)?.[0];
  }

  rows<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Row[] {
    return this.prepared(sql).all(parameters) as Row[];
  }

  close(): void {
    // libsql really closes only once its statements are collected. Leave the main file whole now.
    this.checkpoint();
    for (const each of [this.checkpointer, this.database]) each.close();
  }

  /**
   * Takes the write lock in a separate statement first. libsql leaves a statement running if it
   * finds the database locked, and SQLite commits no later write while one is running.
   */
  private withWriteLock<Result>(work: () => Result): Result {
    const { database } = this;
    database.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      database.exec("COMMIT");
      return result;
    } finally {
      if (database.inTransaction) database.exec("ROLLBACK");
    }
  }

  /**
   * Before SQLite 3.51.3, a checkpoint that meets another process's write can corrupt the file.
   * So one connection holds the write lock while the other checkpoints. SQLite's own locking modes
   * will not do, since they go ahead without the lock when it is taken.
   */
  private checkpoint(): void {
    try {
      this.withWriteLock(() => this.checkpointer.exec("PRAGMA wal_checkpoint(PASSIVE)"));
    } catch {
      // The lock is taken or the disk is full. The log loses nothing, and the next write tries again.
    }
  }

  private prepared(sql: string): Database.Statement {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.database.prepare(sql);
      if (sql.startsWith("SELECT")) statement.raw();
      this.statements.set(sql, statement);
    }
    return statement;
  }
}
