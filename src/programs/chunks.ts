/** A venue's own programs are stored in chunks, since one record of megabytes would hold up the bot. */

import { setTimeout } from "node:timers/promises";
import { range } from "es-toolkit/math";
import { z } from "zod";
import { keys } from "../core/keys.js";
import { MiB } from "../emulator/limits.js";
import type { Store } from "../store/store.js";
import type { Transaction } from "../store/transaction.js";
import type { SentProgram } from "../workers/pool.js";
import { compress, decompress } from "./compression.js";
import { editLedger, type Ledger, neededUntil, readLedger } from "./quota.js";

export const CHUNK_BYTES = MiB / 4;

/** Long enough for a move to finish, so that it waits behind one chunk at most. */
export const CHUNK_PAUSE_MS = 15;

/** `of` is how many chunks the files have. */
export const chunkSchema = z.object({ of: z.int(), text: z.string() });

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

/** Each chunk's commit checks the ledger, so that writing and freeing cannot undo each other. */
export async function writeChunks(
  store: Store,
  venue: string,
  files: SentProgram,
  indexes: readonly number[],
): Promise<void> {
  for (const index of indexes) {
    await setTimeout(CHUNK_PAUSE_MS);
    await store.transact(async (transaction) => {
      if (isClaimed(await readLedger(transaction, venue), files.hash))
        await putChunk(transaction, venue, files, index);
    });
  }
}

export async function freeChunks(
  store: Store,
  venue: string,
  hash: string,
  bytes: number,
): Promise<void> {
  for (const index of chunksIn(bytes)) {
    await setTimeout(CHUNK_PAUSE_MS);
    await store.transact(async (transaction) => {
      if (!isClaimed(await readLedger(transaction, venue), hash))
        transaction.delete(keys.chunk(venue, hash, index));
    });
  }
  await store.transact((transaction) =>
    editLedger(transaction, venue, (ledger) => {
      if (!isClaimed(ledger, hash)) delete ledger.files[hash];
    }),
  );
}

export async function readChunks(
  store: Store,
  venue: string,
  hash: string,
): Promise<SentProgram | undefined> {
  const parts: Buffer[] = [];
  for (let count = 1; parts.length < count; ) {
    const chunk = await store.getIfReadable(chunkSchema, keys.chunk(venue, hash, parts.length));
    const bytes = chunk && (await decompress(chunk.text).catch(() => undefined));
    if (!bytes) return undefined;
    parts.push(bytes);
    count = chunk.of;
  }
  return { hash, packed: Buffer.concat(parts) };
}
