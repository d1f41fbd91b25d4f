import type { KeyvStoreAdapter } from "keyv";

export const NAMESPACE = "armcade";

export interface Write {
  readonly key: string;
  /** Null deletes the record. */
  readonly text: string | null;
  readonly expiresAt?: number;
}

export interface Ranking {
  readonly name: string;
  /** When the whole ranking expires. Give the same time on every write. */
  readonly expiresAt?: number;
}

export interface Entry {
  readonly member: string;
  /** A safe integer. */
  readonly score: number;
}

export interface Slice {
  readonly entries: Entry[];
  /** How many in the ranking have a higher score than the first of these. */
  readonly above: number;
}

/** What one commit changes in one ranking. */
export interface Placings {
  readonly ranking: Ranking;
  /** The scores by member. Null removes a member. */
  readonly scores: Map<string, number | null>;
}

/** Changes that are made together, and only if no expected record has changed since it was read. */
export interface Commit {
  readonly expected: readonly (readonly [key: string, version: string])[];
  readonly writes: readonly Write[];
  readonly placings: readonly Placings[];
}

/** Part of a listing, and where the next part starts. An item may be listed twice. */
export interface Batch<Item> {
  readonly items: Item[];
  readonly cursor: string | undefined;
}

/** One database: a Keyv adapter for its records, and what Keyv does not offer over one. */
export interface Backend {
  readonly adapter: KeyvStoreAdapter;
  /** The first `HEAD_BYTES` of each record, or undefined for a missing one. */
  heads(keys: readonly string[]): Promise<(string | undefined)[]>;
  /** False, with nothing changed, if a record is not at its expected version. */
  commit(commit: Commit): Promise<boolean>;
  /** Puts the commits so far on the disk. */
  flush(): Promise<void>;
  /** How many members the ranking has. */
  size(ranking: string): Promise<number>;
  /** The highest scores come first, and equal ones in the order of their members' bytes. */
  slice(ranking: string, offset: number, count: number): Promise<Slice>;
  countAbove(ranking: string, score: number): Promise<number>;
  listKeys(prefix: string, cursor?: string): Promise<Batch<string>>;
  listRankings(prefix: string, cursor?: string): Promise<Batch<Ranking>>;
  /** Deletes a little of what has expired, and says whether there may be more. */
  sweepStep(): Promise<boolean>;
  /** Runs work that touches much of the store, with more memory if that helps. */
  inBulk(work: () => Promise<void>): Promise<void>;
  /** Whether a commit that failed in this way may still have been made. */
  mayHaveCommitted(error: unknown): boolean;
  /** Reconnects. The store calls this after each failure, and does not wait for it. */
  recover?(): Promise<void>;
  /** A warning for the operator, if the database's settings let a power cut lose a commit. */
  persistenceFault?(): Promise<string | undefined>;
  close(): Promise<void>;
}
