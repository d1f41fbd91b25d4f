/**
 * A game in play is usually as this process last saw it. So a move is worked out from remembered
 * records with no read, and its commit checks them all. If one had changed, it is all done again.
 */

import type { Commit } from "./backend.js";
import { StoreError } from "./errors.js";
import { type Stored, versionOf } from "./record.js";
import { Store } from "./store.js";
import type { Transaction } from "./transaction.js";

class StaleError extends Error {}

class HopefulStore extends Store {
  /** Until its first commit has settled it, one way or the other. */
  state: "hoping" | "right" | "wrong" = "hoping";
  private readonly seen = new Map<string, string>();
  private hasRecalled = false;

  constructor(private readonly real: Store) {
    super(real.backend, real.log, real.keyv, real.recent);
  }

  override async fetch(keys: readonly string[]): Promise<(Stored | undefined)[]> {
    const recalled = keys.map((key) => this.recent.get(key));
    if (this.state !== "hoping") {
      // What has just been checked need not be read again.
      const isChecked = keys.every((key, index) => this.seen.has(key) && recalled[index]);
      return isChecked ? recalled.map((known) => known?.stored) : this.real.fetch(keys);
    }
    const unknown = keys.filter((_, index) => !recalled[index]);
    const read = unknown.length > 0 ? await this.real.fetch(unknown) : [];
    this.hasRecalled ||= unknown.length < keys.length;
    return keys.map((key, index) => {
      const stored = recalled[index] ? recalled[index].stored : read[unknown.indexOf(key)];
      if (!recalled[index]) this.recent.set(key, stored);
      if (!this.seen.has(key)) this.seen.set(key, versionOf(stored?.text));
      return stored;
    });
  }

  /** What is made of a record may be kept under its version, so the two must agree. */
  override async version(key: string): Promise<string> {
    const version = await this.real.version(key);
    if (versionOf(this.recent.get(key)?.stored?.text) !== version) this.recent.delete(key);
    return version;
  }

  /** It settles before the next in its queue has moved, which would make it look stale. */
  override transact<Result>(
    work: (transaction: Transaction) => Result | Promise<Result>,
  ): Promise<Result> {
    return this.settling(super.transact(work));
  }

  override async commit(commit: Commit): Promise<boolean> {
    if (this.state === "wrong") throw new StaleError();
    const isFirst = this.state === "hoping";
    const isMade = await this.real.commit(
      isFirst ? { ...commit, expected: [...this.seen] } : commit,
    );
    if (isFirst) this.state = isMade ? "right" : "wrong";
    if (!isMade) this.forget();
    if (isFirst && !isMade) throw new StaleError();
    return isMade;
  }

  /** Work that commits nothing, such as a refusal, must not rest on a stale record either. */
  async settling<Result>(working: Promise<Result>): Promise<Result> {
    const failure = await working.then(
      () => undefined,
      (error) => error,
    );
    // Asking a store that has just failed would only make its player wait again.
    if (this.state !== "hoping" || failure instanceof StoreError) return working;
    const keys = this.hasRecalled ? [...this.seen.keys()] : [];
    const now = keys.length > 0 ? await this.real.fetch(keys) : [];
    const isStale = keys.some((key, index) => versionOf(now[index]?.text) !== this.seen.get(key));
    this.state = isStale ? "wrong" : "right";
    if (!isStale) return working;
    this.forget();
    throw new StaleError();
  }

  private forget(): void {
    for (const key of this.seen.keys()) this.recent.delete(key);
    this.seen.clear();
  }
}

/** @param work may be run twice, so before its first commit it must have no lasting effect */
export async function hopefully<Result>(
  store: Store,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const hopeful = new HopefulStore(store);
  const working = hopeful.settling(work(hopeful));
  await working.catch(() => {});
  return hopeful.state === "wrong" ? work(store) : working;
}
