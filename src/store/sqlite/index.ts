import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import type { Backend, Commit } from "../backend.js";
import { versionOf } from "../record.js";
import { Connection, LOG_BYTES_MAX } from "./connection.js";
import { Rankings } from "./rankings.js";
import { Records } from "./records.js";

/** A sweep works for this long, and then leaves the lock and the event loop to others for as long. */
const SWEEP_STEP_MS = 3;
/** Enough for the indexes of a few large rankings. */
const CACHE_KIB = 16 * 1024;
const BULK_CACHE_KIB = 256 * 1024;

/**
 * Gathers the calls that are made in one turn of the event loop, and runs them together at its end.
 * Each call gets its own result, and if `run` fails they all fail.
 */
function groupByTurn<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const items: Item[] = [];
  let results: Promise<Result[]>;
  return (item) => {
    const index = items.push(item) - 1;
    if (index === 0) results = setImmediate().then(() => run(items.splice(0)));
    return results.then((all) => all[index] as Result);
  };
}

export async function openSqlite(path: string): Promise<Backend> {
  mkdirSync(dirname(path), { recursive: true });
  const sql = new Connection(path);
  const [records, rankings] = [new Records(sql), new Rankings(sql)];
  await sql.retryIfBusy(() =>
    sql.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL;
      PRAGMA wal_autocheckpoint = 0;
      PRAGMA journal_size_limit = ${LOG_BYTES_MAX};
      PRAGMA secure_delete = ON;
      PRAGMA cache_size = -${CACHE_KIB};
      -- A large commit then writes each page once.
      PRAGMA cache_spill = OFF`),
  );
  // Checking first avoids a write, so a store can open while another process writes or the disk is full.
  const findLastIndex = "SELECT 1 FROM sqlite_schema WHERE name = 'entries_order'";
  if (!(await sql.retryIfBusy(() => sql.value(findLastIndex)))) {
    await sql.transact(() => {
      records.createTable();
      rankings.createTables();
    });
  }

  /** A stale commit writes nothing, so the others in its transaction can go ahead. */
  function apply({ expected, writes, placings }: Commit): boolean {
    const versions = records.heads(expected.map(([key]) => key)).map(versionOf);
    if (expected.some(([, version], index) => version !== versions[index])) return false;
    for (const write of writes) records.write(write);
    rankings.write(placings);
    return true;
  }

  return {
    adapter: records,
    heads: (keys) => sql.retryIfBusy(() => records.heads(keys)),
    // A group commit: one lock and one write of each page serve them all. The wait for the group
    // also lets other work in between a chain of commits, since libsql is synchronous.
    commit: groupByTurn((commits) => sql.transact(() => commits.map(apply))),
    flush: () => sql.flush(),
    size: (ranking) => sql.retryIfBusy(() => rankings.size(ranking)),
    slice: (...query) => sql.scan(() => rankings.slice(...query)),
    countAbove: (...query) => sql.scan(() => rankings.countAbove(...query)),
    listKeys: (...query) => sql.scan(() => records.list(...query)),
    listRankings: (...query) => sql.scan(() => rankings.list(...query)),
    async sweepStep() {
      await setTimeout(SWEEP_STEP_MS);
      if (!sql.isOpen) return false;
      return sql.transact(() => {
        const deadline = performance.now() + SWEEP_STEP_MS;
        while (records.sweep() || rankings.sweep()) {
          if (performance.now() > deadline) return true;
        }
        return false;
      });
    },
    async inBulk(work) {
      sql.exec(`PRAGMA cache_size = -${BULK_CACHE_KIB}`);
      await work().finally(() => sql.exec(`PRAGMA cache_size = -${CACHE_KIB}`));
    },
    mayHaveCommitted: () => false,
    async close() {
      if (sql.isOpen) sql.close();
    },
  };
}
