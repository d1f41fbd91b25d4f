import type { z } from "zod";
import type { Commit, Placings, Ranking, Write } from "./backend.js";
import { isDamaged, type UnreadableRecordError } from "./errors.js";
import { Reader } from "./reader.js";
import { deserialize, type Stored, serialize, versionOf } from "./record.js";

/** A damaged record's copy is stored under this prefix, followed by the original key and the time. */
export const SET_ASIDE = "aside:";
const SET_ASIDE_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** What a fetch gave for each key. Undefined stands for a missing record. */
export type Reads = ReadonlyMap<string, Stored | undefined>;

/** Tracks the reads and buffers the writes of one commit. It sees its own writes. */
export class Transaction extends Reader {
  /** The store logs these once the commit is made. */
  readonly setAsideCopies: { key: string; copy: string }[] = [];
  private readonly reads: Map<string, Stored | undefined>;
  private readonly writes = new Map<string, Write>();
  private readonly placings = new Map<string, Placings>();

  /** @param lock see `Store.transact` */
  constructor(
    private readonly store: Reader,
    readonly lock: (keys: readonly string[]) => Promise<void>,
    known?: Reads,
  ) {
    super();
    this.reads = new Map(known);
  }

  /** A key is read from the store once, so fetching many ahead saves round trips. */
  async fetch(keys: readonly string[]): Promise<(Stored | undefined)[]> {
    const unread = keys.filter((key) => !this.reads.has(key) && !this.writes.has(key));
    const records = unread.length > 0 ? await this.store.fetch(unread) : [];
    for (const [index, key] of unread.entries()) {
      if (!this.reads.has(key)) this.reads.set(key, records[index]);
    }
    return keys.map((key) => {
      const write = this.writes.get(key);
      if (!write) return this.reads.get(key);
      return write.text === null ? undefined : deserialize(write.text);
    });
  }

  /** Reads a record in order to replace it. A damaged one is set aside; a newer one throws. */
  async take<Data>(schema: z.ZodType<Data>, key: string): Promise<Data | undefined> {
    try {
      return await this.get(schema, key);
    } catch (error) {
      if (!isDamaged(error)) throw error;
      this.setAside(error);
      return undefined;
    }
  }

  /** @param format only an upgrade writes an older format */
  put(key: string, data: unknown, expiresAt?: number, format?: number): void {
    this.writes.set(key, { key, text: serialize(data, expiresAt, format), expiresAt });
  }

  delete(key: string): void {
    this.writes.set(key, { key, text: null });
  }

  /** Moves a damaged record's text to another key for the operator, and frees the original key. */
  setAside({ key, text }: UnreadableRecordError): void {
    const copy = `${SET_ASIDE}${key}:${Date.now()}`;
    this.setAsideCopies.push({ key, copy });
    this.put(copy, text, Date.now() + SET_ASIDE_FOR_MS);
    this.delete(key);
  }

  /** Gives the member this score in the ranking, or with null takes it out. */
  place(ranking: Ranking, member: string, score: number | null): void {
    const placings = this.placings.get(ranking.name) ?? { ranking, scores: new Map() };
    placings.scores.set(member, score);
    this.placings.set(ranking.name, placings);
  }

  /** Undefined if nothing is to change. */
  toCommit(): Commit | undefined {
    if (this.writes.size + this.placings.size === 0) return undefined;
    return {
      expected: [...this.reads].map(([key, stored]) => [key, versionOf(stored?.text)]),
      writes: [...this.writes.values()],
      placings: [...this.placings.values()],
    };
  }
}
