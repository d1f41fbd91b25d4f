import { uniq } from "es-toolkit/array";
import type { z } from "zod";
import type { Crash } from "../emulator/crash-schema.js";
import { isDamaged, UnreadableRecordError } from "../store/errors.js";
import { hasExpired, unwrap } from "../store/record.js";
import type { Store } from "../store/store.js";
import type { Transaction } from "../store/transaction.js";

/** How to bring one kind of record out of an old format. */
export interface Step<Old = unknown> {
  readonly prefix: string;

  readonly schema: z.ZodType<Old>;
  /** How many go into one commit. */
  readonly atOnce: number;
  /** Nothing reads this kind any more, so only the upgrade can set a damaged record aside. */
  readonly isObsolete?: boolean;
  /** A key that `convert` will read, so that a whole batch's can be fetched together. */
  willRead?(key: string, old: Old): string | undefined;
  convert(
    transaction: Transaction,
    key: string,
    old: Old,
    expiresAt?: number,
  ): void | Promise<void>;
}

export const step = <Old>(definition: Step<Old>): Step => definition;

async function convertBatch(
  transaction: Transaction,
  step: Step,
  format: number,
  keys: readonly string[],
): Promise<number> {
  const records = await transaction.fetch(keys);
  const due: [string, unknown, number?][] = [];
  for (const [index, key] of keys.entries()) {
    const stored = records[index];
    if (!stored || hasExpired(stored)) continue;
    // Another process, or an earlier run, has been here.
    if (typeof stored.format === "number" && stored.format > format) continue;
    const old = unwrap(step.schema, key, stored);
    if (!(old instanceof UnreadableRecordError)) due.push([key, old, stored.expiresAt]);
    else if (step.isObsolete && isDamaged(old)) transaction.setAside(old);
  }
  await transaction.fetch(due.flatMap(([key, old]) => step.willRead?.(key, old) ?? []));
  for (const [key, old, expiresAt] of due) await step.convert(transaction, key, old, expiresAt);
  return transaction.toCommit() ? due.length : 0;
}

/**
 * Converts every record of the kind, and yields how many after each commit. A commit replaces
 * what it read, so the step can be killed, repeated or run by several processes at once.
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
