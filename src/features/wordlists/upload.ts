/** From a manager's file to a server's list, with a question between them unless it is a plain list. */

import { z } from "zod";
import { type Caller, checkNotBanned } from "../../core/arcade.js";
import { MINUTE } from "../../core/calendar.js";
import { keys, newId } from "../../core/keys.js";
import { Refusal } from "../../core/refusal.js";
import { MiB } from "../../emulator/limits.js";
import type { Reader } from "../../store/reader.js";
import type { Headings } from "./layout.js";
import type { ListJob, Preview, Reading, ServerList } from "./list-file.js";
import { checkRoom, readListNames, replaceList } from "./lists.js";
import { listRefusal } from "./wording.js";

export const LIST_BYTES_MAX = MiB;
const WAITS_FOR = 15 * MINUTE;

/** The file is in base 64. */
const waitingSchema = z.object({
  id: z.string(),
  name: z.string(),
  language: z.string(),
  file: z.string(),
});

export interface Saved {
  readonly name: string;
  readonly list: ServerList;
}

/** An upload that waits for its manager to say where the words are. A server has one at a time. */
export interface Waiting {
  readonly id: string;
  readonly preview: Preview;
}

async function readInWorker(
  { arcade, place: { venue } }: Caller,
  job: ListJob,
): Promise<{ list: ServerList } | { preview: Preview }> {
  const result = await arcade.workers.run("read word list", job, { venue });
  if ("fault" in result) throw listRefusal(result.fault);
  return result;
}

/** @param download is called only once nothing else stands in the way */
export async function uploadList(
  caller: Caller,
  download: () => Promise<Buffer>,
  { name, ...job }: { name: string } & Pick<ListJob, "fileName" | "language" | "headings">,
): Promise<Saved | Waiting> {
  const [{ store, installation }, { venue }] = [caller.arcade, caller.place];
  checkNotBanned(caller);
  checkRoom(await readListNames(store, venue), name);
  const file = await download();
  const result = await readInWorker(caller, { ...job, file });
  const id = newId();
  await store.transact(async (transaction) => {
    if ("list" in result)
      return replaceList(transaction, venue, name, result.list, installation.quota);
    const waiting = { id, name, language: job.language, file: file.toString("base64") };
    transaction.put(keys.waitingList(venue), waiting, Date.now() + WAITS_FOR);
  });
  return { id, name, ...result };
}

async function readWaiting(
  reader: Reader,
  venue: string,
  id: string,
): Promise<z.infer<typeof waitingSchema>> {
  const waiting = await reader.getIfReadable(waitingSchema, keys.waitingList(venue));
  if (waiting?.id !== id) throw new Refusal("refusal-upload-gone");
  return waiting;
}

/** Previews the waiting file in this layout or, if the manager is sure, saves it so. */
export async function layOutUpload(
  caller: Caller,
  id: string,
  reading: Reading,
  headings: Headings,
): Promise<Saved | Waiting> {
  const [{ store, installation }, { venue }] = [caller.arcade, caller.place];
  checkNotBanned(caller);
  const { name, language, file } = await readWaiting(store, venue, id);
  const result = await readInWorker(caller, {
    file: Buffer.from(file, "base64"),
    language,
    headings,
    reading,
  });
  if ("list" in result) {
    await store.transact(async (transaction) => {
      await readWaiting(transaction, venue, id);
      await replaceList(transaction, venue, name, result.list, installation.quota);
      transaction.delete(keys.waitingList(venue));
    });
  }
  return { id, name, ...result };
}

export function cancelUpload({ arcade, place: { venue } }: Caller, id: string): Promise<void> {
  return arcade.store.transact(async (transaction) => {
    await readWaiting(transaction, venue, id);
    transaction.delete(keys.waitingList(venue));
  });
}
