/** Uploads' files. They are stored in chunks, since one record of megabytes would hold up the bot. */
import { randomUUID, subtle } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { range } from "es-toolkit/math";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { HOUR } from "../core/calendar.js";
import { keys } from "../core/keys.js";
import { MiB } from "../emulator/limits.js";
import type { Store } from "../store/store.js";
import type { Transaction } from "../store/transaction.js";
import type { SentProgram } from "../workers/pool.js";
import { compress, decompress } from "./compression.js";
import { claim, editLedger, FREEABLE, type Ledger, neededUntil, readLedger } from "./quota.js";

const CHUNK_BYTES = MiB / 4;
/** Long enough for a move to finish, so that it waits behind one chunk at most. */
const CHUNK_PAUSE_MS = 15;
const VENUES_A_SWEEP = 1000;

/** `of` is how many chunks the files have. */
const chunkSchema = z.object({ of: z.int(), text: z.string() });

export const chunksIn = (bytes: number): number[] => range(Math.ceil(bytes / CHUNK_BYTES));

export async function putChunk(
  transaction: Transaction,
  venue: string,
  { hash, packed }: SentProgram,
  index: number,
): Promise<void> {
  const text = await compress(packed.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES));
  transaction.put(keys.chunk(venue, hash, index), { of: chunksIn(packed.length).length, text });
}

const isClaimed = (ledger: Ledger, hash: string): boolean => !!neededUntil(ledger).get(hash);

export class UploadFiles {
  private readonly cache = new LRUCache<string, SentProgram>({
    maxSize: 64 * MiB,
    sizeCalculation: ({ packed }) => packed.buffer.byteLength,
    fetchMethod: (key) => this.read(...(key.split(":") as [string, string])),
    ignoreFetchAbort: true,
  });

  constructor(private readonly store: Store) {}

  /** Stores the files, and calls `register` with their hash. Unless it claims them, they are freed. */
  async add<Result>(
    venue: string,
    packed: Uint8Array,
    quota: number,
    register: (hash: string) => Promise<Result>,
  ): Promise<Result> {
    const digest = await subtle.digest("SHA-256", packed as Uint8Array<ArrayBuffer>);
    const [hash, holder] = [Buffer.from(digest).toString("hex"), `incoming:${randomUUID()}`];
    const reserve = ({ claims, files }: Ledger): void => {
      claims[holder] = { bytes: 0, until: Date.now() + HOUR, files: hash };
      files[hash] = packed.length;
    };
    await this.store.transact((transaction) => editLedger(transaction, venue, reserve, quota));
    try {
      await this.write(venue, { hash, packed }, chunksIn(packed.length));
      this.cache.set(`${venue}:${hash}`, { hash, packed });
      return await register(hash);
    } finally {
      await this.freeUnclaimed(venue, holder);
    }
  }

  /** Undefined if the store has lost them. */
  find(venue: string, hash: string): Promise<SentProgram | undefined> {
    return this.cache.fetch(`${venue}:${hash}`);
  }

  /** For a new game. It writes again any chunk that the store has lost, and returns whether it could. */
  async keep(venue: string, hash: string): Promise<boolean> {
    const files = await this.find(venue, hash);
    if (!files) return false;
    const all = chunksIn(files.packed.length);
    const heads = await this.store.heads(all.map((index) => keys.chunk(venue, hash, index)));
    await this.write(
      venue,
      files,
      all.filter((index) => !heads[index]),
    );
    return true;
  }

  /**
   * Never throws, since the caller's change is already made. After a failure the next sweep frees them.
   * @param holder a claim to release first
   */
  async freeUnclaimed(venue: string, holder?: string): Promise<void> {
    const { store } = this;
    try {
      if (holder) await store.transact((writing) => claim(writing, venue, holder, undefined));
      const ledger = await readLedger(store, venue);
      for (const [hash, until] of neededUntil(ledger))
        if (until === 0) await this.free(venue, hash, ledger.files[hash] ?? 0);
    } catch (err) {
      store.log.error({ err }, "An upload's files could not be freed");
    }
  }

  /** Frees the files whose last claim has lapsed, as when a game was abandoned. */
  async sweep(): Promise<void> {
    for (const { member: venue, score } of await this.store.slice(FREEABLE.name, 0, VENUES_A_SWEEP))
      if (-score <= Date.now()) await this.freeUnclaimed(venue);
  }

  /** Each chunk's commit checks the ledger, so that writing and freeing cannot undo each other. */
  private async write(venue: string, files: SentProgram, indexes: number[]): Promise<void> {
    for (const index of indexes) {
      await setTimeout(CHUNK_PAUSE_MS);
      await this.store.transact(async (transaction) => {
        if (isClaimed(await readLedger(transaction, venue), files.hash))
          await putChunk(transaction, venue, files, index);
      });
    }
  }

  private async free(venue: string, hash: string, bytes: number): Promise<void> {
    this.cache.delete(`${venue}:${hash}`);
    for (const index of chunksIn(bytes)) {
      await setTimeout(CHUNK_PAUSE_MS);
      await this.store.transact(async (transaction) => {
        if (!isClaimed(await readLedger(transaction, venue), hash))
          transaction.delete(keys.chunk(venue, hash, index));
      });
    }
    await this.store.transact((transaction) =>
      editLedger(transaction, venue, (ledger) => {
        if (!isClaimed(ledger, hash)) delete ledger.files[hash];
      }),
    );
  }

  private async read(venue: string, hash: string): Promise<SentProgram | undefined> {
    const parts: Buffer[] = [];
    for (let count = 1; parts.length < count; ) {
      const chunk = await this.store.getIfReadable(
        chunkSchema,
        keys.chunk(venue, hash, parts.length),
      );
      const bytes = chunk && (await decompress(chunk.text).catch(() => undefined));
      if (!bytes) return undefined;
      parts.push(bytes);
      count = chunk.of;
    }
    return { hash, packed: Buffer.concat(parts) };
  }
}
