/**
 * The list of the records that a player's runs have left in a venue. It bounds them, counts them
 * against the quota, and leads `/forget` to them.
 */

import { compact, difference, partition } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { isEqual } from "es-toolkit/predicate";
import { z } from "zod";
import type { Caller } from "../core/arcade.js";
import { DAY } from "../core/calendar.js";
import { keys } from "../core/keys.js";
import { Refusal } from "../core/refusal.js";
import { pseudonymIn } from "../core/settings.js";
import { MiB } from "../emulator/limits.js";
import type { Transaction } from "../store/transaction.js";
import { type Claim, claim } from "./quota.js";

/** How many of each kind a player keeps. Those that were used longest ago are deleted, but no share is. */
export const KEPT = {
  source: 50,
  draft: 20,
  run: 20,
  share: 100,
  "own game": 20,
  marker: 50,
} as const;
export const HELD_BYTES_MAX = 16 * MiB;
/** Sizes are rounded up to these steps, and expiries to a day, so that most taps write neither list nor ledger. */
const RECORD_STEP = 4096;
const CLAIM_STEP = MiB / 16;
/** Runs are refused before the quota is full, so that a class's practice leaves room for its hand-ins. */
const SHARE_OF_QUOTA = 0.9;

const holdingSchema = z.object({
  kind: z.enum(Object.keys(KEPT) as (keyof typeof KEPT)[]),
  key: z.string(),
  bytes: z.int(),
  until: z.number(),
  /** The hash of a program that was built from the player's code, and is stored as an upload is. */
  files: z.string().optional(),
});
export type Holding = z.infer<typeof holdingSchema>;

/** In order of use, with the most recent at the end. */
export const holdingsSchema = z.array(holdingSchema);

const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;
const bytesOf = (holdings: readonly Holding[]): number => sumBy(holdings, ({ bytes }) => bytes);

function claimOf(holdings: readonly Holding[]): Claim | undefined {
  const times = holdings.filter(({ bytes }) => bytes > 0).map(({ until }) => until);
  const bytes = roundUp(bytesOf(holdings), CLAIM_STEP);
  return bytes ? { bytes, until: Math.max(...times) } : undefined;
}

/** A share is promised its week. So it never makes room, and one too many is refused. */
function withinBounds(holdings: readonly Holding[]): Holding[] {
  const live = holdings.filter(({ until }) => Date.now() < until);
  const [kept, others] = partition(live, ({ kind }) => kind === "share");
  const hasTooMany = kept.length > KEPT.share || bytesOf(kept) > HELD_BYTES_MAX / 2;
  if (hasTooMany && live.at(-1)?.kind === "share") throw new Refusal("refusal-too-many-shares");
  for (const holding of others.toReversed()) {
    const hasPlace = kept.filter(({ kind }) => kind === holding.kind).length < KEPT[holding.kind];
    if (hasPlace && bytesOf(kept) + holding.bytes <= HELD_BYTES_MAX) kept.push(holding);
  }
  return live.filter((holding) => kept.includes(holding));
}

/**
 * Stores the list, and deletes the records that have left it.
 * @param quota refuses a change that takes the venue past it
 */
export async function replaceHoldings(
  transaction: Transaction,
  { venue, user }: { venue: string; user: string },
  before: readonly Holding[],
  after: readonly Holding[],
  quota?: number,
): Promise<void> {
  const dropped = before.filter(({ key }) => !after.some((each) => each.key === key));
  for (const { key } of dropped) transaction.delete(key);
  const filesOf = (some: readonly Holding[]): string[] => some.flatMap(({ files }) => files ?? []);
  for (const files of difference(filesOf(dropped), filesOf(after)))
    await claim(transaction, venue, `debug:${files}`, undefined);
  const wanted = claimOf(after);
  if (!wanted || !isEqual(wanted, claimOf(before)))
    await claim(transaction, venue, `runs:${pseudonymIn(venue, user)}`, wanted, quota);
  const until = Math.max(...after.map((each) => each.until));
  if (after.length > 0) transaction.put(keys.sources(venue, user), after, until);
  else transaction.delete(keys.sources(venue, user));
}

/** Lists a record as the player's latest. */
export async function hold(
  { arcade, place: { venue }, player }: Caller,
  transaction: Transaction,
  holding: Holding,
  user = player.id,
): Promise<void> {
  const key = keys.sources(venue, user);
  await transaction.lock([key]);
  const before = (await transaction.take(holdingsSchema, key)) ?? [];
  const after = withinBounds([
    ...before.filter((each) => each.key !== holding.key),
    { ...holding, bytes: roundUp(holding.bytes, RECORD_STEP), until: roundUp(holding.until, DAY) },
  ]);
  if (isEqual(before, after)) return;
  // A draft is what a refusal would otherwise lose, so a full server takes it too.
  const quota = holding.kind === "draft" ? undefined : SHARE_OF_QUOTA * arcade.installation.quota;
  await replaceHoldings(transaction, { venue, user }, before, after, quota);
}

/**
 * Stores a record, and lists it.
 * @param data a marker's run of a student's code is in its `author`'s list too, so that it is erased with them
 */
export async function putHeld(
  caller: Caller,
  transaction: Transaction,
  holding: Omit<Holding, "bytes">,
  data: { readonly author?: string },
): Promise<void> {
  const { author } = data;
  // Both at once, since `hold` goes on to lock the ledger, and any other order could deadlock.
  const users = compact([caller.player.id, author]);
  await transaction.lock(users.map((user) => keys.sources(caller.place.venue, user)));
  await hold(caller, transaction, { ...holding, bytes: Buffer.byteLength(JSON.stringify(data)) });
  if (author) await hold(caller, transaction, { ...holding, kind: "marker", bytes: 0 }, author);
  transaction.put(holding.key, data, holding.until);
}
