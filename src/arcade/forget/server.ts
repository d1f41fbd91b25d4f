import { chunk } from "es-toolkit/array";
import type { Store } from "../../store/store.js";
import { SET_ASIDE } from "../../store/transaction.js";
import { keys } from "../keys.js";

/** Few, since a cartridge's game may be megabytes long. */
export const READ_AT_ONCE = 50;
const ENTRIES_AT_ONCE = 1000;
/** The kinds of record that have a deal, and so name a program. */
const DEALT = /^(aside:)?(game|daily|puzzle|proof|past|debug):/;

function deleteAll(store: Store, doomed: readonly string[]): Promise<void> {
  return store.transact((transaction) => {
    for (const key of doomed) transaction.delete(key);
  });
}

async function emptyRankings(store: Store, venue: string): Promise<void> {
  for await (const rankings of store.rankings(`${venue}:`)) {
    for (const ranking of rankings) {
      for (let left = true; left; ) {
        const entries = await store.slice(ranking.name, 0, ENTRIES_AT_ONCE);
        await store.transact((transaction) => {
          for (const { member } of entries) transaction.place(ranking, member, null);
        });
        left = entries.length > 0;
      }
    }
  }
}

/** A program holds its word list or its upload, and is shared by all who play the same. */
async function dropUnplayedPrograms(store: Store): Promise<void> {
  const unplayed = new Set<string>();
  for await (const listed of store.keys(keys.program("")))
    for (const key of listed) unplayed.add(key);
  for await (const listed of store.keys()) {
    for (const some of chunk(
      listed.filter((key) => DEALT.test(key)),
      READ_AT_ONCE,
    )) {
      for (const stored of await store.fetch(some)) {
        const [, hash = ""] = /"program\\*":\\*"(\w+)/.exec(stored?.text ?? "") ?? [];
        unplayed.delete(keys.program(hash));
      }
    }
  }
  for (const some of chunk([...unplayed], READ_AT_ONCE)) await deleteAll(store, some);
}

/** Erases all that a server or a DM has stored, and returns how many records that was. It can be run again. */
export async function forgetVenue(store: Store, venue: string): Promise<number> {
  const own = new RegExp(`^(${SET_ASIDE})?(?!commands:)\\w+:${venue}(:|$)`);
  let count = 0;
  for await (const listed of store.keys()) {
    const doomed = listed.filter((key) => own.test(key));
    await deleteAll(store, doomed);
    count += doomed.length;
  }
  await emptyRankings(store, venue);
  await dropUnplayedPrograms(store);
  return count;
}
