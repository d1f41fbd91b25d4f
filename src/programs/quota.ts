/** Each venue's ledger, which says how much it stores and what still needs each upload's files. */

import { sumBy } from "es-toolkit/math";
import { pickBy } from "es-toolkit/object";
import { z } from "zod";
import { DAY } from "../core/calendar.js";
import { keys } from "../core/keys.js";
import { Refusal } from "../core/refusal.js";
import { MiB } from "../emulator/limits.js";
import type { Reader } from "../store/reader.js";
import type { Transaction } from "../store/transaction.js";
import type { Deal } from "./deal.js";

/** A class of 500 needs about half of this, with a static glibc program and a running game for each student. */
export const QUOTA = 1024 * MiB;

/** The venues, by when one of their uploads can next be freed. The earliest comes first. */
export const FREEABLE = { name: "freeable" };

const claimSchema = z.object({
  bytes: z.int(),
  /** When the claim lapses. With none, it lasts until it is released. */
  until: z.number().optional(),
  /** The hash of an upload's files, which are kept while any claim names them. */
  files: z.string().optional(),
});
export type Claim = z.infer<typeof claimSchema>;

const ledgerSchema = z.object({
  /** By their holders, such as `upload:<name>` or `game:<id>`. */
  claims: z.record(z.string(), claimSchema),
  /** The size of each upload's files, by their hash, until they have been freed. */
  files: z.record(z.string(), z.int()),
});
export type Ledger = z.infer<typeof ledgerSchema>;

function withoutLapsed(stored: Ledger | undefined): Ledger {
  const claims = pickBy(stored?.claims ?? {}, ({ until }) => !until || until > Date.now());
  return { claims: claims as Ledger["claims"], files: stored?.files ?? {} };
}

export async function readLedger(reader: Reader, venue: string): Promise<Ledger> {
  return withoutLapsed(await reader.getIfReadable(ledgerSchema, keys.ledger(venue)));
}

export function bytesUsed({ claims, files }: Ledger): number {
  return sumBy(Object.values(claims), ({ bytes }) => bytes) + sumBy(Object.values(files), Number);
}

export function checkWithinQuota(ledger: Ledger, quota: number): void {
  if (bytesUsed(ledger) > quota) throw new Refusal("refusal-over-quota", { most: quota / MiB });
}

/** By the hash of each upload's files: until when they are claimed, or 0 if they are not. */
export function neededUntil({ claims, files }: Ledger): Map<string, number> {
  const times = new Map(Object.keys(files).map((hash) => [hash, 0]));
  for (const { files: hash = "", until = Number.POSITIVE_INFINITY } of Object.values(claims))
    if (until > (times.get(hash) ?? until)) times.set(hash, until);
  return times;
}

/** @param quota refuses a change that adds to the use and leaves it above this */
export async function editLedger(
  transaction: Transaction,
  venue: string,
  edit: (ledger: Ledger) => void,
  quota = Number.POSITIVE_INFINITY,
): Promise<void> {
  await transaction.lock([keys.ledger(venue)]);
  const before = withoutLapsed(await transaction.take(ledgerSchema, keys.ledger(venue)));
  const after = { claims: { ...before.claims }, files: { ...before.files } };
  edit(after);
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  if (bytesUsed(after) > bytesUsed(before)) checkWithinQuota(after, quota);
  transaction.put(keys.ledger(venue), after);
  const freeAt = Math.min(...neededUntil(after).values());
  transaction.place(FREEABLE, venue, Number.isFinite(freeAt) ? -freeAt : null);
}

/** Sets the holder's claim, or with none releases it. */
export function claim(
  transaction: Transaction,
  venue: string,
  holder: string,
  wanted: Claim | undefined,
  quota?: number,
): Promise<void> {
  const edit = ({ claims }: Ledger): void => {
    if (!wanted) return void delete claims[holder];
    // Rounded up to a day, so that the ledger is seldom rewritten. Runs share a holder, so the time only grows.
    const until =
      wanted.until && Math.max(Math.ceil(wanted.until / DAY) * DAY, claims[holder]?.until ?? 0);
    claims[holder] = { bytes: wanted.bytes, until, files: wanted.files };
  };
  return editLedger(transaction, venue, edit, quota);
}

export async function claimForDebugging(
  transaction: Transaction,
  venue: string,
  { upload, program: files }: Deal,
  until: number,
): Promise<void> {
  if (upload) await claim(transaction, venue, `debug:${files}`, { bytes: 0, until, files });
}
