import { setTimeout } from "node:timers/promises";
import AsyncLock from "async-lock";
import { Keyv } from "keyv";
import type { Logger } from "pino";
import {
  type Backend,
  type Batch,
  type Commit,
  type Entry,
  NAMESPACE,
  type Ranking,
} from "./backend.js";
import { StoreError } from "./errors.js";
import { Reader } from "./reader.js";
import { deserialize, type Stored, versionOf } from "./record.js";
import { TIMEOUT_MS, withTimeout } from "./timeout.js";
import { type Reads, Transaction } from "./transaction.js";

/** Written to see that the store works, and never read. */
export const PROBE_KEY = "probe";
/** Holds the format that the whole store has been upgraded to. */
export const FORMAT_KEY = "format";

const ATTEMPTS_MAX = 100;
const BACKOFF_MAX_MS = 50;
const MEMBERS_AT_ONCE = 1000;

/** Typed records, transactions and rankings. Every call ends in bounded time, and no failure is silent. */
export class Store extends Reader {
  private readonly keyv: Keyv;
  private readonly locks = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });

  constructor(
    readonly backend: Backend,
    readonly log: Logger,
  ) {
    super();
    this.keyv = new Keyv(backend.adapter, {
      namespace: NAMESPACE,
      useKeyPrefix: false,
      throwOnErrors: true,
      // Keyv is not told the expiry, or its delete of an expired record could erase a newer write.
      deserialize: ((text: string) => ({ value: deserialize(text) })) as Keyv["deserialize"],
    });
  }

  fetch(keys: readonly string[]): Promise<(Stored | undefined)[]> {
    return this.call(this.keyv.getMany<Stored>([...keys]));
  }

  /** The first bytes of each record, which cost little however large it is. */
  heads(keys: readonly string[]): Promise<(string | undefined)[]> {
    return this.call(this.backend.heads(keys));
  }

  /** A record's version, which changes with every write. */
  async version(key: string): Promise<string> {
    return versionOf((await this.heads([key]))[0]);
  }

  /**
   * Commits all of the work's changes or none. If a record that the work read has since changed,
   * the work is retried, so it must have no other side effects. Before reading a contended record,
   * the work can `lock` its key: this process's transactions then queue instead of retrying.
   *
   * @param known records that the caller has just fetched. The first attempt counts them all as
   * read, so its commit checks their versions, and a retry reads afresh. Work that changes nothing
   * or throws has no commit to check them, and may have relied on stale records. So pass them only
   * if nothing in this process has changed those keys since the fetch.
   */
  async transact<Result>(
    work: (transaction: Transaction) => Result | Promise<Result>,
    known?: Reads,
  ): Promise<Result> {
    for (let attempt = 0; attempt < ATTEMPTS_MAX; attempt++) {
      const unlocks = new Map<string, () => void>();
      const lock = async (keys: readonly string[]): Promise<void> => {
        for (const key of keys.toSorted()) {
          if (!unlocks.has(key)) unlocks.set(key, await this.acquire(key));
        }
      };
      const transaction = new Transaction(this, lock, attempt === 0 ? known : undefined);
      try {
        const result = await work(transaction);
        const commit = transaction.toCommit();
        if (!commit || (await this.commit(commit))) {
          for (const copy of transaction.setAsideCopies)
            this.log.error(copy, "A damaged record was set aside");
          return result;
        }
      } finally {
        for (const unlock of unlocks.values()) unlock();
      }
      await setTimeout(Math.random() * Math.min(2 ** attempt, BACKOFF_MAX_MS));
    }
    throw new StoreError(new Error(`others changed its records first, ${ATTEMPTS_MAX} times`));
  }

  /** False, with nothing changed, if a record is not at its expected version. */
  commit(commit: Commit): Promise<boolean> {
    return this.call(this.backend.commit(commit), true);
  }

  /** Resolves when every commit so far would outlast a power cut. A move does not wait for that. */
  flush(): Promise<void> {
    return withTimeout(this.backend.flush()).catch((error) => {
      throw new StoreError(error, true);
    });
  }

  /** Part of a ranking, from the highest score down. Equal scores share a rank. */
  async slice(
    ranking: string,
    offset: number,
    count: number,
  ): Promise<(Entry & { rank: number })[]> {
    const { entries, above } = await this.call(this.backend.slice(ranking, offset, count));
    let rank = above + 1;
    return entries.map((entry, index) => {
      if (index > 0 && entry.score !== entries[index - 1]?.score) rank = offset + index + 1;
      return { ...entry, rank };
    });
  }

  /** All of a ranking's members, in order. */
  async members(ranking: string): Promise<string[]> {
    const members: string[] = [];
    for (;;) {
      const page = await this.slice(ranking, members.length, MEMBERS_AT_ONCE);
      members.push(...page.map(({ member }) => member));
      if (page.length < MEMBERS_AT_ONCE) return members;
    }
  }

  async rankOf(ranking: string, score: number): Promise<number> {
    return 1 + (await this.call(this.backend.countAbove(ranking, score)));
  }

  sizeOf(ranking: string): Promise<number> {
    return this.call(this.backend.size(ranking));
  }

  /** In batches, unordered. A key that exists throughout the listing comes at least once. */
  keys(prefix = ""): AsyncGenerator<string[]> {
    return this.list((cursor) => this.backend.listKeys(prefix, cursor));
  }

  rankings(prefix = ""): AsyncGenerator<Ranking[]> {
    return this.list((cursor) => this.backend.listRankings(prefix, cursor));
  }

  /** Deletes what has expired. An abandoned game is never read again, so nothing else would. */
  async sweep(): Promise<void> {
    while (await this.call(this.backend.sweepStep()));
  }

  /** Throws a StoreError unless the store takes a write now. */
  probe(): Promise<void> {
    return this.transact((writing) => writing.put(PROBE_KEY, true, Date.now() + TIMEOUT_MS));
  }

  close(): Promise<void> {
    return this.backend.close();
  }

  /** Waits for this process's lock on the key, and returns the function that releases it. */
  private acquire(key: string): Promise<() => void> {
    return new Promise((resolve) => this.locks.acquire(key, resolve, () => {}));
  }

  private async *list<Item>(
    next: (cursor?: string) => Promise<Batch<Item>>,
  ): AsyncGenerator<Item[]> {
    let cursor: string | undefined;
    do {
      const batch: Batch<Item> = await this.call(next(cursor));
      if (batch.items.length > 0) yield batch.items;
      cursor = batch.cursor;
    } while (cursor !== undefined);
  }

  private async call<Result>(work: Promise<Result>, isWrite = false): Promise<Result> {
    try {
      return await withTimeout(work);
    } catch (error) {
      this.backend.recover?.();
      throw new StoreError(error, isWrite && this.backend.mayHaveCommitted(error));
    }
  }
}
