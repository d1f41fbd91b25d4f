import { chunk, zip } from "es-toolkit/array";
import { keys } from "../../../core/keys.js";
import { FREEABLE } from "../../../programs/quota.js";
import type { Ranking } from "../../../store/backend.js";
import type { Store } from "../../../store/store.js";
import { SET_ASIDE } from "../../../store/transaction.js";
import { CLASSES } from "../../lab/gradebook/students.js";
import { POSTS_DUE } from "../../play/posts/schedule.js";

/** Few, since a cartridge's game may be megabytes long. */
const READ_AT_ONCE = 50;
const ENTRIES_AT_ONCE = 1000;
/** The kinds of record that have a deal, and so name a program. */
const DEALT = new RegExp(
  `^(${SET_ASIDE})?(game|private|daily|race|puzzle|proof|past|debug|source):`,
);
const NAMED_PROGRAM = /"(?:program|libraries)\\*":\\*"(\w+)/g;

export function deleteAll(store: Store, doomed: readonly string[]): Promise<void> {
  return store.transact((transaction) => {
    for (const key of doomed) transaction.delete(key);
  });
}

/** The key and the text of each of these records that exists. */
export async function* textsOf(store: Store, listed: string[]): AsyncGenerator<[string, string]> {
  for (const some of chunk(listed, READ_AT_ONCE))
    for (const [key, stored] of zip(some, await store.fetch(some)))
      if (stored) yield [key, stored.text];
}

async function emptyRanking(store: Store, ranking: Ranking): Promise<void> {
  for (;;) {
    const entries = await store.slice(ranking.name, 0, ENTRIES_AT_ONCE);
    if (entries.length === 0) return;
    await store.transact((transaction) => {
      for (const { member } of entries) transaction.place(ranking, member, null);
    });
  }
}

/** The keys of the programs that these records name. */
async function programsOf(store: Store, isWanted: (key: string) => boolean): Promise<Set<string>> {
  const programs = new Set<string>();
  for await (const listed of store.keys()) {
    const wanted = listed.filter((key) => DEALT.test(key) && isWanted(key));
    for await (const [, text] of textsOf(store, wanted))
      for (const [, hash = ""] of text.matchAll(NAMED_PROGRAM)) programs.add(keys.program(hash));
  }
  return programs;
}

/** A program may hold a word list, and is shared by all the servers that have the same list. */
async function dropOwnPrograms(store: Store, own: RegExp): Promise<void> {
  const usedByOthers = (): Promise<Set<string>> => programsOf(store, (key) => !own.test(key));
  const shared = await usedByOthers();
  const used = await programsOf(store, (key) => own.test(key));
  const doomed = [...used].filter((key) => !shared.has(key));
  if (doomed.length === 0) return;
  const copies = await store.fetch(doomed);
  await deleteAll(store, doomed);
  // Another server may have begun a game on one of these programs since the first search.
  const needed = await usedByOthers();
  await store.transact((transaction) => {
    for (const [index, key] of doomed.entries()) {
      const copy = copies[index];
      if (copy && needed.has(key)) transaction.put(key, copy.data, copy.expiresAt);
    }
  });
}

/** Erases all that a server or a DM has stored, and returns how many records that was. It can be run again. */
export async function forgetVenue(store: Store, venue: string): Promise<number> {
  const own = new RegExp(`^(${SET_ASIDE})?(?!commands:)\\w+:${venue}(:|$)`);
  // Programs go first, since only the venue's games say which programs are its own.
  await dropOwnPrograms(store, own);
  let count = 0;
  for await (const listed of store.keys()) {
    const doomed = listed.filter((key) => own.test(key));
    await deleteAll(store, doomed);
    count += doomed.length;
  }
  await store.transact((transaction) => {
    for (const ranking of [CLASSES, FREEABLE, POSTS_DUE]) transaction.place(ranking, venue, null);
  });
  for await (const rankings of store.rankings(`${venue}:`))
    for (const ranking of rankings) await emptyRanking(store, ranking);
  return count;
}
