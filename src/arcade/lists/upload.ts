/** From a manager's file to a server's list, with a question between them if its layout is unclear. */
import { randomBytes } from "node:crypto";
import { z } from "zod";
import { MiB } from "../../emulator/limits.js";
import { WordListError } from "../../games/words/fault.js";
import { findLayout, type Headings, type Layout } from "../../games/words/layout.js";
import { decode, readSheet, type Sheet } from "../../games/words/sheet.js";
import { checkNotScrap, readWordList, type WordList } from "../../games/words/word-list.js";
import type { Reader } from "../../store/reader.js";
import type { Caller } from "../arcade.js";
import { MINUTE } from "../calendar.js";
import { keys } from "../keys.js";
import { Refusal } from "../refusal.js";
import { checkRoom, readListNames, replaceList } from "./lists.js";

export const LIST_BYTES_MAX = MiB;
const WAITS_FOR = 15 * MINUTE;

const waitingSchema = z.object({
  id: z.string(),
  name: z.string(),
  language: z.string(),
  text: z.string(),
});

export interface Saved {
  readonly name: string;
  readonly list: WordList;
}

/** An upload that waits for its manager to say where the words are. A server has one at a time. */
export interface Waiting {
  readonly id: string;
  readonly sheet: Sheet;
  readonly layout: Layout;
}

function orRefuse<Read>(read: () => Read): Read {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    throw new Refusal({ kind: "list unusable", fault: error.fault });
  }
}

function wholeList(sheet: Sheet, layout: Layout, language: string): WordList {
  return orRefuse(() => {
    const list = readWordList(sheet, layout, language);
    checkNotScrap(list);
    return list;
  });
}

export async function uploadList(
  { arcade: { store }, place: { venue } }: Caller,
  file: Uint8Array,
  { name, language, headings }: { name: string; language: string; headings: Headings },
): Promise<Saved | Waiting> {
  checkRoom(await readListNames(store, venue), name);
  const text = orRefuse(() => decode(file));
  const sheet = orRefuse(() => readSheet(text));
  const { layout, isSure } = findLayout(sheet, headings);
  if (isSure) {
    const list = wholeList(sheet, layout, language);
    await store.transact((transaction) => replaceList(transaction, venue, name, list));
    return { name, list };
  }
  const id = randomBytes(6).toString("hex");
  await store.transact((writing) =>
    writing.put(keys.waitingList(venue), { id, name, language, text }, Date.now() + WAITS_FOR),
  );
  return { id, sheet, layout };
}

async function readWaiting(
  reader: Reader,
  venue: string,
  id: string,
): Promise<z.infer<typeof waitingSchema>> {
  const waiting = await reader.getIfReadable(waitingSchema, keys.waitingList(venue));
  if (waiting?.id !== id) throw new Refusal({ kind: "upload gone" });
  return waiting;
}

export async function reviewUpload(
  { arcade, place }: Caller,
  id: string,
  layout: Layout,
): Promise<Waiting> {
  const { text } = await readWaiting(arcade.store, place.venue, id);
  return { id, sheet: readSheet(text), layout };
}

export function finishUpload(
  { arcade, place: { venue } }: Caller,
  id: string,
  layout: Layout,
): Promise<Saved> {
  return arcade.store.transact(async (transaction) => {
    const { name, language, text } = await readWaiting(transaction, venue, id);
    const list = wholeList(readSheet(text), layout, language);
    await replaceList(transaction, venue, name, list);
    transaction.delete(keys.waitingList(venue));
    return { name, list };
  });
}

export function cancelUpload({ arcade, place: { venue } }: Caller, id: string): Promise<void> {
  return arcade.store.transact(async (transaction) => {
    await readWaiting(transaction, venue, id);
    transaction.delete(keys.waitingList(venue));
  });
}
