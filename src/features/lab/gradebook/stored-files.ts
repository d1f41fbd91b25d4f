/** A hand-in that is no short source is kept in parts, by its hash. A zip that goes to several exercises is kept once. */

import { subtle } from "node:crypto";
import { setImmediate, setTimeout } from "node:timers/promises";
import { z } from "zod";
import { keys } from "../../../core/keys.js";
import { CHUNK_BYTES, CHUNK_PAUSE_MS, chunksIn } from "../../../programs/chunks.js";
import type { Reader } from "../../../store/reader.js";
import type { Store } from "../../../store/store.js";
import type { Transaction } from "../../../store/transaction.js";

export const storedFileSchema = z.object({ hash: z.string(), size: z.int() });
export type StoredFile = z.infer<typeof storedFileSchema>;

interface Owner {
  readonly venue: string;
  readonly user: string;
}

const keysOf = ({ venue, user }: Owner, { hash, size }: StoredFile): string[] =>
  chunksIn(size).map((index) => keys.handedIn(venue, user, `${hash}:${index}`));

export async function describeFile(bytes: Buffer): Promise<StoredFile> {
  const digest = await subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return { hash: Buffer.from(digest).toString("hex", 0, 16), size: bytes.length };
}

/** A commit for each part, so that a large file holds nobody up. The first is left for `completeFile`. */
export async function writeLaterParts(
  store: Store,
  owner: Owner,
  file: StoredFile,
  bytes: Buffer,
): Promise<void> {
  for (const [index, key] of [...keysOf(owner, file).entries()].slice(1)) {
    await setTimeout(CHUNK_PAUSE_MS);
    await store.transact((transaction) => transaction.put(key, partOf(bytes, index)));
  }
}

/** For the commit that names the file. An older copy may have been pruned meanwhile, and these parts with it. */
export async function completeFile(
  transaction: Transaction,
  owner: Owner,
  file: StoredFile,
  bytes: Buffer,
): Promise<void> {
  const all = keysOf(owner, file);
  const [second] = await transaction.fetch(all.slice(1, 2));
  for (const [index, key] of all.slice(0, second ? 1 : undefined).entries())
    transaction.put(key, partOf(bytes, index));
}

const partOf = (bytes: Buffer, index: number): string =>
  bytes.toString("base64", index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);

export function deleteParts(transaction: Transaction, owner: Owner, file: StoredFile): void {
  for (const key of keysOf(owner, file)) transaction.delete(key);
}

/** Undefined if a part is lost. */
export async function readParts(
  reader: Reader,
  owner: Owner,
  file: StoredFile,
): Promise<Buffer | undefined> {
  const parts: Buffer[] = [];
  for (const key of keysOf(owner, file)) {
    parts.push(Buffer.from((await reader.getIfReadable(z.string(), key)) ?? "", "base64"));
    // SQLite answers without yielding.
    await setImmediate();
  }
  const bytes = Buffer.concat(parts);
  return bytes.length === file.size ? bytes : undefined;
}
