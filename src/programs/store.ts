/**
 * The one store of programs, and its cache. How long a program is kept depends on whose it is:
 * - ours, the operator's and the host's libraries are shared by all venues, and expire when unused;
 * - a venue's upload is kept while the venue's ledger claims it;
 * - what a player has built for one run is in that run's record, and is erased with it.
 */

import { randomUUID, subtle } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type Arcade, checkJail } from "../core/arcade.js";
import { DAY, HOUR } from "../core/calendar.js";
import { keys } from "../core/keys.js";
import { onceEach } from "../core/once-each.js";
import { unusable } from "../core/refusal.js";
import { ExecutableError } from "../emulator/elf/file.js";
import { libraryBundle, type Needs } from "../emulator/libraries.js";
import { MiB } from "../emulator/limits.js";
import type { PackedProgram } from "../emulator/program.js";
import { unlessDamaged } from "../store/errors.js";
import type { Reader } from "../store/reader.js";
import { MISSING, UNVERSIONED } from "../store/record.js";
import type { Store } from "../store/store.js";
import type { SentProgram } from "../workers/pool.js";
import { chunksIn, freeChunks, readChunks, writeChunks } from "./chunks.js";
import { compress, decompress, decompressProgram } from "./compression.js";
import type { Deal } from "./deal.js";
import { claim, editLedger, FREEABLE, type Ledger, neededUntil, readLedger } from "./quota.js";

/** From its last use. A daily's proof, which is kept the longest, lasts 32 days and an hour. */
export const PROGRAM_KEPT_FOR = 33 * DAY;
const VENUES_A_SWEEP = 1000;

type Read = () => Promise<SentProgram | PackedProgram | undefined>;

export const cacheOf = onceEach(
  (_: Store) =>
    new LRUCache<string, SentProgram | PackedProgram, Read>({
      maxSize: 128 * MiB,
      sizeCalculation: (program) =>
        program.packed.buffer.byteLength +
        ("executable" in program ? program.executable.file.bytes.length : 0),
      fetchMethod: (_key, _stale, { context: read }) => read(),
      ignoreFetchAbort: true,
    }),
);

/** When many want one program at once, the first reads it for all. `key` must change whenever the program would. */
export function cachedProgram<Found extends SentProgram>(
  store: Store,
  key: string,
  read: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  return cacheOf(store).fetch(key, { context: read }) as Promise<Found | undefined>;
}

const renewalsOf = onceEach(
  (_: Store) => new LRUCache<string, { at: number; done: Promise<void> }>({ max: 10_000 }),
);

/** Puts off a shared program's expiry, at most once an hour. */
function renew(store: Store, { hash, packed }: PackedProgram): Promise<void> {
  const [renewals, at] = [renewalsOf(store), Date.now()];
  const latest = renewals.get(hash);
  if (latest && at - latest.at < HOUR) return latest.done;
  const done = compress(packed).then((text) =>
    store.transact((writing) => writing.put(keys.program(hash), text, at + PROGRAM_KEPT_FOR)),
  );
  renewals.set(hash, { at, done });
  done.catch(() => renewals.delete(hash));
  return done;
}

/** For a new game. It writes the program again if the store has lost it. */
export async function keepShared(store: Store, program: PackedProgram): Promise<void> {
  const renewal = renewalsOf(store).get(program.hash);
  await renewal?.done;
  const version = await store.version(keys.program(program.hash));
  const isLost = version === MISSING || version === UNVERSIONED;
  if (isLost && renewal === renewalsOf(store).get(program.hash))
    renewalsOf(store).delete(program.hash);
  cacheOf(store).set(program.hash, program);
  return renew(store, program);
}

export async function readShared(reader: Reader, hash: string): Promise<PackedProgram | undefined> {
  const text = await unlessDamaged(reader.get(z.string(), keys.program(hash)));
  const program = text ? await decompressProgram(text) : undefined;
  return program?.hash === hash ? program : undefined;
}

/** Undefined if the store has lost the program, and it is not one of this installation's own. */
export function findShared(
  { store, games, installation }: Arcade,
  hash: string,
): Promise<PackedProgram | undefined> {
  const installed = (): PackedProgram | undefined =>
    games.flatMap((game) => game.programs?.(installation) ?? []).find((each) => each.hash === hash);
  return cachedProgram(store, hash, async () => (await readShared(store, hash)) ?? installed());
}

/** Like `findShared`, for a move: it also puts off the program's expiry. */
export async function useShared(arcade: Arcade, hash: string): Promise<PackedProgram | undefined> {
  const program = await findShared(arcade, hash);
  if (program) await renew(arcade.store, program);
  return program;
}

/** Stores the host's libraries that a program needs, so that no upgrade changes them under its games. Returns their hash. */
export async function keepLibraries(
  store: Store,
  needs: Needs | undefined,
): Promise<string | undefined> {
  try {
    const libraries = needs && libraryBundle(needs);
    if (libraries) await keepShared(store, libraries);
    return libraries?.hash;
  } catch (error) {
    throw error instanceof ExecutableError
      ? unusable("refusal-cartridge-unusable", error.message)
      : error;
  }
}

const findUpload = (store: Store, venue: string, hash: string): Promise<SentProgram | undefined> =>
  cachedProgram(store, `${venue}:${hash}`, () => readChunks(store, venue, hash));

/** Stores a venue's own program, and calls `register` with its hash. It is freed unless `register` claims it. */
export async function addUpload<Result>(
  { store, installation }: Arcade,
  venue: string,
  packed: Uint8Array,
  register: (hash: string) => Promise<Result>,
): Promise<Result> {
  const digest = await subtle.digest("SHA-256", packed as Uint8Array<ArrayBuffer>);
  const [hash, holder] = [Buffer.from(digest).toString("hex"), `incoming:${randomUUID()}`];
  const reserve = ({ claims, files }: Ledger): void => {
    claims[holder] = { bytes: 0, until: Date.now() + HOUR, files: hash };
    files[hash] = packed.length;
  };
  await store.transact((transaction) =>
    editLedger(transaction, venue, reserve, installation.quota),
  );
  try {
    await writeChunks(store, venue, { hash, packed }, chunksIn(packed.length));
    cacheOf(store).set(`${venue}:${hash}`, { hash, packed });
    return await register(hash);
  } finally {
    await freeUnclaimed(store, venue, holder);
  }
}

/** For a new game. It writes again any chunk that the store has lost, and returns whether it could. */
export async function keepUpload(store: Store, venue: string, hash: string): Promise<boolean> {
  const files = await findUpload(store, venue, hash);
  if (!files) return false;
  const all = chunksIn(files.packed.length);
  const heads = await store.heads(all.map((index) => keys.chunk(venue, hash, index)));
  const lost = all.filter((index) => !heads[index]);
  await writeChunks(store, venue, files, lost);
  return true;
}

/**
 * Never throws, since the caller's change is already made. After a failure the next sweep frees them.
 * @param holder a claim to release first
 */
export async function freeUnclaimed(store: Store, venue: string, holder?: string): Promise<void> {
  try {
    if (holder) await store.transact((writing) => claim(writing, venue, holder, undefined));
    const ledger = await readLedger(store, venue);
    for (const [hash, until] of neededUntil(ledger)) {
      if (until > 0) continue;
      cacheOf(store).delete(`${venue}:${hash}`);
      await freeChunks(store, venue, hash, ledger.files[hash] ?? 0);
    }
  } catch (err) {
    store.log.error({ err }, "An upload's files could not be freed");
  }
}

/** Frees the uploads whose last claim has lapsed, as when a game was abandoned. */
export async function sweepUploads(store: Store): Promise<void> {
  for (const { member: venue, score } of await store.slice(FREEABLE.name, 0, VENUES_A_SWEEP))
    if (-score <= Date.now()) await freeUnclaimed(store, venue);
}

/**
 * A deal's program and then its libraries, for a worker. Undefined if the store has lost either.
 * @param built the program of a run of `/asm`, if the caller already has its record
 */
export async function programsOfDeal(
  arcade: Arcade,
  venue: string,
  { program: hash, upload, source }: Deal,
  built?: { packed?: string },
): Promise<SentProgram[] | undefined> {
  const { store } = arcade;
  const findProgram = async (): Promise<SentProgram | undefined> => {
    if (!source) return upload ? findUpload(store, venue, hash) : useShared(arcade, hash);

    const packed = await decompress(built?.packed ?? "").catch(() => undefined);
    return packed && { hash, packed };
  };
  const { libraries } = upload ?? source ?? {};
  const found = await Promise.all([
    findProgram(),
    ...(libraries ? [useShared(arcade, libraries)] : []),
  ]);
  if (upload || source) checkJail(arcade);
  return found.every((each) => each !== undefined) ? found : undefined;
}
