/** A server's own cartridges, and who may change them. */

import { sortBy, without } from "es-toolkit/array";
import { z } from "zod";
import {
  type Attachment,
  type Caller,
  checkJail,
  checkNotBanned,
  type Eraser,
  labRefusal,
} from "../../core/arcade.js";
import { keys } from "../../core/keys.js";
import { Pending } from "../../core/pending.js";
import { Refusal, refuseUnusable } from "../../core/refusal.js";
import { asName, asText } from "../../core/wording/escape.js";
import { claim } from "../../programs/quota.js";
import { addUpload, freeUnclaimed } from "../../programs/store.js";
import { UNPACKED_MAX } from "../../programs/zip.js";
import type { Reader } from "../../store/reader.js";
import type { Diagnostic } from "../../toolchain/diagnostics.js";
import { readUploadJob } from "./jobs.js";
import { listingSchema, NAME, normalName } from "./manifest.js";
import { refreshShelf, shelfOf } from "./shelf.js";
import { launchInfoSchema, useSchema } from "./upload-result.js";

export const UPLOADS_MAX = 500;

const uploadSchema = listingSchema.extend({
  /** Undefined once the author has used `/forget`. */
  author: z.object({ id: z.string(), name: z.string() }).optional(),
});
export type Upload = z.infer<typeof uploadSchema>;
const uploadsSchema = z.array(uploadSchema);

/** How to start one upload. `files` is the hash of its files. */
export const storedUploadSchema = launchInfoSchema.extend({ files: z.string() });

export interface Uploader extends Caller {
  readonly managesServer: boolean;
  readonly roles: readonly string[];
}

export async function readUploads(reader: Reader, venue: string): Promise<Upload[]> {
  return (await reader.getIfReadable(uploadsSchema, keys.uploads(venue))) ?? [];
}

function checkMayChange({ player, managesServer }: Uploader, upload: Upload): void {
  if (!managesServer && upload.author?.id !== player.id)
    throw new Refusal("refusal-not-your-cartridge", { name: upload.name });
}

function checkPlaceFor(
  uploader: Uploader,
  uploads: readonly Upload[],
  name: string,
  isSure: boolean,
): void {
  const { cartridges, broken } = shelfOf(uploader.arcade);
  const old = uploads.find((each) => each.name === name);
  if (old) checkMayChange(uploader, old);
  else if (uploads.length >= UPLOADS_MAX)
    throw new Refusal("refusal-too-many-cartridges", { most: UPLOADS_MAX });
  else if ([...cartridges, ...broken].some((each) => normalName(each.name) === name))
    throw new Refusal("refusal-cartridge-name-taken", { name });
  if (old?.author && old.author.id !== uploader.player.id && !isSure)
    throw new Refusal("refusal-another-author", { name, who: asName(old.author.name) });
}

const offeredSchema = z.object({
  name: z.string(),
  /** Overrules the manifest's `debug`. */
  debug: z.boolean().optional(),
  /** The uploader has agreed to replace another author's cartridge. */
  isSure: z.boolean().optional(),
  use: useSchema.optional(),
});
export type Offered = z.infer<typeof offeredSchema>;

/** An upload that waits for an answer: whether to replace another author's, or to build its sources. */
export const heldUploads = new Pending(
  keys.replacing,
  offeredSchema.extend({ file: z.object({ name: z.string(), url: z.string(), size: z.number() }) }),
  "refusal-replacing-gone",
);

export interface Added {
  readonly upload: Upload;
  readonly isNew: boolean;
  readonly notes?: Diagnostic[];
  /** The path of the executable that runs, if sources beside it were not built. */
  readonly prebuilt?: string;
}

/** The file is read only once nothing else stands in the way. */
export async function uploadCartridge(
  uploader: Uploader,
  { name: typedName, debug, isSure = false, use }: Offered,
  sent: Attachment,
): Promise<Added> {
  const { arcade, place, player, settings, managesServer, roles } = uploader;
  if (!arcade.installation.takesUploads) throw new Refusal("refusal-uploads-off");
  checkJail(arcade);
  checkNotBanned(uploader);
  if (!managesServer && !roles.some((role) => role === settings.uploaders))
    throw new Refusal("refusal-not-uploader");
  const name = normalName(typedName);
  if (!NAME.test(name)) throw new Refusal("refusal-bad-cartridge-name");
  await refreshShelf(arcade);
  checkPlaceFor(uploader, await readUploads(arcade.store, place.venue), name, isSure);

  const { venue } = place;
  const file = await sent.read(UNPACKED_MAX, new Refusal("refusal-cartridge-too-big"));
  const job = { file, name: sent.name, title: typedName.trim(), use };
  const read = await arcade.workers
    .run(readUploadJob, job, { venue })
    .catch(refuseUnusable("refusal-cartridge-unusable"));
  if ("executables" in read)
    throw new Refusal("refusal-sources-or-executable", { executables: asText(read.executables) });
  if ("needsLab" in read) throw labRefusal(arcade, "refusal-build-it");
  return addUpload(arcade, venue, read.packed, (files) =>
    arcade.store.transact(async (transaction) => {
      await claim(transaction, venue, `upload:${name}`, { bytes: 0, files });
      const uploads = (await transaction.take(uploadsSchema, keys.uploads(venue))) ?? [];
      checkPlaceFor(uploader, uploads, name, isSure);
      const old = uploads.find((each) => each.name === name);
      const author = { id: player.id, name: player.name };
      const upload = { name, ...read.listing, debug: debug ?? read.listing.debug, author };
      const others = uploads.filter((each) => each !== old);
      transaction.put(keys.uploads(venue), sortBy([...others, upload], ["name"]));
      transaction.put(keys.upload(venue, name), { ...read.launch, files });
      const prebuilt = read.hasUnbuiltSources ? read.launch.argv[0] : undefined;
      return { upload, isNew: !old, notes: read.notes, prebuilt };
    }),
  );
}

export async function removeCartridge(uploader: Uploader, typedName: string): Promise<void> {
  const { venue } = uploader.place;
  await uploader.arcade.store.transact(async (transaction) => {
    const uploads = await readUploads(transaction, venue);
    const old = uploads.find(({ name }) => name === normalName(typedName));
    if (!old) throw new Refusal("refusal-no-upload");
    checkMayChange(uploader, old);
    transaction.put(keys.uploads(venue), without(uploads, old));
    transaction.delete(keys.upload(venue, old.name));
    await claim(transaction, venue, `upload:${old.name}`, undefined);
  });
  await freeUnclaimed(uploader.arcade.store, venue);
}

/** The cartridges stay the server's, and only its managers can then change them. */
export function forgetAuthor({ store }: Eraser, venue: string, user: string): Promise<void> {
  return store.transact(async (transaction) => {
    transaction.delete(keys.replacing(venue, user));
    const uploads = await readUploads(transaction, venue);
    if (!uploads.some(({ author }) => author?.id === user)) return;
    const after = uploads.map((each) =>
      each.author?.id === user ? { ...each, author: undefined } : each,
    );
    transaction.put(keys.uploads(venue), after);
  });
}
