import { uniq } from "es-toolkit/array";
import type { z } from "zod";
import type { Crash } from "../emulator/crash-schema.js";
import { isDamaged, UnreadableRecordError } from "../store/errors.js";
import { hasExpired, unwrap } from "../store/record.js";
import type { Store } from "../store/store.js";
import type { Transaction } from "../store/transaction.js";

/** Where an old record is. Its key begins `<kind>:<venue>:<id>`. */
export interface Found {
  readonly transaction: Transaction;
  readonly key: string;
  readonly venue: string;
  readonly id: string;
  readonly expiresAt?: number;
}

/** How to bring one kind of record out of an old format. */
export interface Step<Old = unknown> {
  readonly prefix: string;
  readonly schema: z.ZodType<Old>;
  /** How many go into one commit. */
  readonly atOnce: number;
  /** The format that the step writes, if another step must follow. By default, the current one. */
  readonly writes?: number;
  /** Nothing reads this kind any more, so the upgrade deletes each record, or sets a damaged one aside. */
  readonly isObsolete?: boolean;
  /** A key that `convert` will read, so that a whole batch's can be fetched together. */
  willRead?(old: Old, found: Found): string | undefined;
  /** Returns the record's new data, which keeps the old expiry. With undefined, nothing is written. */
  convert(old: Old, found: Found): unknown;
}

export const step = <Old>(definition: Step<Old>): Step => definition;

async function convertBatch(
  transaction: Transaction,
  step: Step,
  format: number,
  keys: readonly string[],
): Promise<number> {
  const records = await transaction.fetch(keys);
  const due: [unknown, Found][] = [];
  for (const [index, key] of keys.entries()) {
    const stored = records[index];
    if (!stored || hasExpired(stored)) continue;
    // Another process, or an earlier run, has been here.
    if (typeof stored.format === "number" && stored.format > format) continue;
    const old = unwrap(step.schema, key, stored);
    const [, venue = "", id = ""] = key.split(":");
    const found = { transaction, key, venue, id, expiresAt: stored.expiresAt };
    if (!(old instanceof UnreadableRecordError)) due.push([old, found]);
    else if (step.isObsolete && isDamaged(old)) transaction.setAside(old);
  }
  await transaction.fetch(due.flatMap(([old, found]) => step.willRead?.(old, found) ?? []));
  for (const [old, found] of due) {
    const data = await step.convert(old, found);
    if (step.isObsolete) transaction.delete(found.key);
    else if (data !== undefined) transaction.put(found.key, data, found.expiresAt, step.writes);
  }
  return transaction.toCommit() ? due.length : 0;
}

/**
 * Converts every record of the kind, and yields how many after each commit. A commit replaces
 * what it read, so the step can be killed, repeated or run by several processes at once.
 * @param format the last one that the step applies to
 */
export async function* runStep(store: Store, step: Step, format: number): AsyncGenerator<number> {
  const convert = (keys: string[]): Promise<number> =>
    store.transact((transaction) => convertBatch(transaction, step, format, uniq(keys)));
  const waiting: string[] = [];
  for await (const listed of store.keys(step.prefix)) {
    waiting.push(...listed);
    while (waiting.length >= step.atOnce) yield await convert(waiting.splice(0, step.atOnce));
  }
  if (waiting.length > 0) yield await convert(waiting);
}

/** Formats 1 to 3 kept a crash as its report in English. */
export function withCrash<Old extends { report?: string }>({
  report,
  ...rest
}: Old): Omit<Old, "report"> & { crash?: Crash } {
  return report ? { ...rest, crash: { kind: "text", text: report.slice(0, 2000) } } : rest;
}
