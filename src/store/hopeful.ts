/**
 * A game in play is usually as this process last saw it. So a move is worked out from remembered
 * records with no read, and its commit checks them all. If one had changed, it is all done again.
 */
import type { Commit } from "./backend.js";
import { StoreError } from "./errors.js";
import { type Stored, versionOf } from "./record.js";
import { Store } from "./store.js";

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
    if (this.state !== "hoping") return this.real.fetch(keys);
    const recalled = keys.map((key) => this.recent.get(key));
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

  override async commit(commit: Commit): Promise<boolean> {
    if (this.state === "right") return this.real.commit(commit);
    if (this.state === "wrong") throw new StaleError();
    const isMade = await this.real.commit({ ...commit, expected: [...this.seen] });
    this.state = isMade ? "right" : "wrong";
    if (!isMade) throw new StaleError();
    return true;
  }

  /** Work that commits nothing, such as a refusal, must not rest on a stale record either. */
  async settle(): Promise<boolean> {
    if (this.state === "hoping") {
      this.state = "right";
      const keys = this.hasRecalled ? [...this.seen.keys()] : [];
      const now = keys.length > 0 ? await this.real.fetch(keys) : [];
      if (keys.some((key, index) => versionOf(now[index]?.text) !== this.seen.get(key)))
        this.state = "wrong";
    }
    if (this.state === "wrong") for (const key of this.seen.keys()) this.recent.delete(key);
    return this.state === "right";
  }
}

/** @param work may be run twice, so before its first commit it must have no lasting effect */
export async function hopefully<Result>(
  store: Store,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const hopeful = new HopefulStore(store);
  const working = work(hopeful);
  const failure = await working.then(
    () => undefined,
    (error) => error,
  );
  // Asking a store that has just failed would only make its player wait again.
  if (failure instanceof StoreError || (await hopeful.settle())) return working;
  return work(store);
}
