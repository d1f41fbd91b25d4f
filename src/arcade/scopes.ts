import { setTimeout } from "node:timers/promises";
import AsyncLock from "async-lock";
import type { Logger } from "pino";
import { z } from "zod";
import { DAY } from "./calendar.js";
import { keys } from "./keys.js";
import { isDamaged, type UnreadableRecordError } from "./store/errors.js";
import { type Change, changeSchema, type Store } from "./store/store.js";

const journalSchema = z.array(changeSchema);
const SET_ASIDE_FOR = 30 * DAY;
const HOLD_FOR_MS = 30_000;
/** Far longer than a move takes from its check for a hold to its write. */
const DRAIN_MS = 1500;
const HOLD_POLL_MS = 100;

/** Changes to one scope that are made together or not at all. */
export class Transaction {
  readonly changes: Change[] = [];

  constructor(
    readonly scope: string,
    readonly store: Store,
    private readonly log: Logger,
  ) {}

  put(key: string, data: unknown, expiresAt?: number): void {
    this.changes.push({ key, data, expiresAt });
  }

  delete(key: string): void {
    this.changes.push({ key, data: null });
  }

  /** Keeps a damaged record's text under another key for the operator, and frees its own. */
  setAside(damaged: UnreadableRecordError): void {
    const copy = keys.setAside(damaged.key);
    this.log.error({ key: damaged.key, copy }, "A damaged record is being set aside");
    this.put(copy, damaged.text, Date.now() + SET_ASIDE_FOR);
    this.delete(damaged.key);
  }

  /** Reads a record in order to replace it. A damaged one is set aside; a newer one throws. */
  async take<Data>(schema: z.ZodType<Data>, key: string): Promise<Data | undefined> {
    try {
      return await this.store.get(schema, key);
    } catch (error) {
      if (!isDamaged(error)) throw error;
      this.setAside(error);
      return undefined;
    }
  }
}

/**
 * Transactions, which Keyv lacks. The changes are first written as one record, the scope's
 * journal, and count from then on. They are final values, so applying them twice does no harm,
 * and a journal left by a crash is applied before anything in its scope is read.
 */
export class Scopes {
  private readonly lock = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  private holding = false;

  constructor(
    readonly store: Store,
    readonly log: Logger,
  ) {}

  /** Call this before reading from a scope. */
  async settle(scope: string): Promise<void> {
    if (await this.hasJournal(scope)) await this.lock.acquire(scope, () => this.recover(scope));
  }

  transact<Result>(
    scope: string,
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    return this.lock.acquire(scope, async () => {
      if (await this.hasJournal(scope)) await this.recover(scope);
      const transaction = new Transaction(scope, this.store, this.log);
      const result = await work(transaction);
      await this.commit(scope, transaction.changes);
      return result;
    });
  }

  /** For a process other than the bot: makes the bot wait while the work is done in its scopes. */
  async hold(scopes: readonly string[], work: (scope: string) => Promise<void>): Promise<void> {
    this.holding = true;
    try {
      for (const scope of scopes) {
        const key = keys.hold(scope);
        await this.store.write({ key, data: [], expiresAt: Date.now() + HOLD_FOR_MS });
        await setTimeout(DRAIN_MS);
        await work(scope).finally(() => this.store.write({ key, data: null }));
      }
    } finally {
      this.holding = false;
    }
  }

  /** Waits out any hold on the scope, since its journal would then be another process's. */
  private async hasJournal(scope: string): Promise<boolean> {
    for (;;) {
      const wanted = [keys.journal(scope), keys.hold(scope)];
      const [journal, hold] = await this.store.getMany(journalSchema, wanted);
      if (!Array.isArray(hold) || this.holding) return journal !== undefined;
      await setTimeout(HOLD_POLL_MS);
    }
  }

  private async commit(scope: string, changes: readonly Change[]): Promise<void> {
    const [only, ...more] = changes;
    if (!only) return;
    if (more.length === 0) return this.store.write(only);
    await this.store.write({ key: keys.journal(scope), data: changes });
    await this.apply(scope, changes).catch((err) => {
      this.log.warn({ err, scope }, "A saved result will be applied when the store is back");
    });
  }

  private async recover(scope: string): Promise<void> {
    const rescue = new Transaction(scope, this.store, this.log);
    const changes = await rescue.take(journalSchema, keys.journal(scope));
    await this.apply(scope, changes ?? rescue.changes);
  }

  private async apply(scope: string, changes: readonly Change[]): Promise<void> {
    for (const change of changes) await this.store.write(change);
    await this.store.write({ key: keys.journal(scope), data: null });
  }
}
