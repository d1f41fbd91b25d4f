import { chunk } from "es-toolkit/array";
import { isEqual } from "es-toolkit/predicate";
import type { Entry, Ranking, Write } from "./backend.js";
import { hasExpired } from "./record.js";
import { FORMAT_KEY, PROBE_KEY, type Store } from "./store.js";

/** Few, since a record may be megabytes long. */
const RECORDS_AT_ONCE = 20;
const ENTRIES_AT_ONCE = 2000;

async function* unexpiredRecords(store: Store): AsyncGenerator<Write[]> {
  for await (const batch of store.keys()) {
    for (const keys of chunk(batch, RECORDS_AT_ONCE)) {
      const records = await store.fetch(keys);
      yield keys.flatMap((key, index) => {
        const stored = records[index];
        if (!stored || hasExpired(stored) || key === PROBE_KEY || key === FORMAT_KEY) return [];
        return { key, text: stored.text, expiresAt: stored.expiresAt };
      });
    }
  }
}

async function* unexpiredEntries(
  store: Store,
): AsyncGenerator<{ ranking: Ranking; offset: number; entries: Entry[] }> {
  for await (const rankings of store.rankings()) {
    for (const ranking of rankings) {
      for (let offset = 0; ; offset += ENTRIES_AT_ONCE) {
        const entries = await store.slice(ranking.name, offset, ENTRIES_AT_ONCE);
        if (entries.length > 0) yield { ranking, offset, entries };
        if (entries.length < ENTRIES_AT_ONCE) break;
      }
    }
  }
}

/** The first record or ranking of one store that the other lacks or has differently. */
async function findDifference(one: Store, other: Store): Promise<string | undefined> {
  for await (const records of unexpiredRecords(one)) {
    const theirs = await other.fetch(records.map(({ key }) => key));
    const different = records.find(({ text }, index) => text !== theirs[index]?.text);
    if (different) return different.key;
  }
  for await (const { ranking, offset, entries } of unexpiredEntries(one)) {
    const theirs = await other.slice(ranking.name, offset, entries.length);
    if (!isEqual(entries, theirs)) return `the ranking ${ranking.name}`;
  }
  return undefined;
}

/**
 * Copies every ranking and every record as it is stored, in whatever format, compares the two
 * stores, and returns how many records there are. An interrupted copy can be run again.
 */
export async function copyStore(from: Store, to: Store): Promise<number> {
  const foreign = await findDifference(to, from);
  if (foreign) {
    throw new Error(
      `The destination already holds other Armcade data (${foreign}). Nothing was copied. Use an empty one.`,
    );
  }
  const write = (writes: Write[]): Promise<boolean> =>
    to.commit({ expected: [], writes, placings: [] });
  // A bot may have marked the empty destination as upgraded, though the source may be an older format.
  const [format] = await from.fetch([FORMAT_KEY]);
  await write([{ key: FORMAT_KEY, text: format?.text ?? null }]);
  const copied = new Set<string>();
  for await (const records of unexpiredRecords(from)) {
    await write(records);
    for (const { key } of records) copied.add(key);
  }
  for await (const { ranking, entries } of unexpiredEntries(from)) {
    await to.transact((transaction) => {
      for (const { member, score } of entries) transaction.place(ranking, member, score);
    });
  }
  const changed = (await findDifference(from, to)) ?? (await findDifference(to, from));
  if (changed) {
    throw new Error(
      `The stores differ at ${changed} after the copy. Stop the bot, empty the destination and run this again.`,
    );
  }
  return copied.size;
}
