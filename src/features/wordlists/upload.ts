/** From a manager's file to a server's list, with a question between them unless it is a plain list. */

import { z } from "zod";
import { type Attachment, type Caller, checkNotBanned } from "../../core/arcade.js";
import { keys } from "../../core/keys.js";
import { Pending } from "../../core/pending.js";
import { Refusal } from "../../core/refusal.js";
import { MiB } from "../../emulator/limits.js";
import { headings } from "./headings.js";
import { readListJob } from "./jobs.js";
import type { ListJob, Reading } from "./list-file.js";
import { checkRoom, readListNames, replaceList } from "./lists.js";
import type { Preview } from "./preview.js";
import type { ServerList } from "./word-list.js";
import { listRefusal } from "./wording.js";

const LIST_BYTES_MAX = MiB;
/** The file is in base 64. */
const waiting = new Pending(
  keys.waitingList,
  z.object({ name: z.string(), language: z.string(), file: z.string() }),
  "refusal-upload-gone",
);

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
  job: Omit<ListJob, "headings">,
): Promise<{ list: ServerList } | { preview: Preview }> {
  const result = await arcade.workers.run(readListJob, { ...job, headings: headings() }, { venue });
  if ("fault" in result) throw listRefusal(result.fault);
  return result;
}

export async function uploadList(
  caller: Caller,
  sent: Attachment,
  name: string,
  language: string,
): Promise<Saved | Waiting> {
  const [{ store, installation }, { venue }] = [caller.arcade, caller.place];
  checkNotBanned(caller);
  checkRoom(await readListNames(store, venue), name);
  const file = await sent.read(LIST_BYTES_MAX, new Refusal("refusal-list-too-long"));
  const result = await readInWorker(caller, { file, fileName: sent.name, language });
  if ("preview" in result) {
    const id = await waiting.hold(caller, { name, language, file: file.toString("base64") });
    return { ...result, id };
  }
  await store.transact((writing) =>
    replaceList(writing, venue, name, result.list, installation.quota),
  );
  return { ...result, name };
}

/** Previews the waiting file in this layout or, if the manager is sure, saves it so. */
export async function layOutUpload(
  caller: Caller,
  id: string,
  reading: Reading,
): Promise<Saved | Waiting> {
  const [{ store, installation }, { venue }] = [caller.arcade, caller.place];
  checkNotBanned(caller);
  const { name, language, file: base64 } = await waiting.read(caller, store, id);
  const file = Buffer.from(base64, "base64");
  const result = await readInWorker(caller, { file, language, reading });
  if ("list" in result) {
    await store.transact(async (transaction) => {
      await waiting.take(caller, transaction, id);
      await replaceList(transaction, venue, name, result.list, installation.quota);
    });
  }
  return { id, name, ...result };
}

export async function cancelUpload(caller: Caller, id: string): Promise<void> {
  await caller.arcade.store.transact((transaction) => waiting.take(caller, transaction, id));
}
