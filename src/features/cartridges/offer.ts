/** The cartridges that a venue can play: its own, and then the operator's. */

import { type Arcade, type Caller, checkNotBanned } from "../../core/arcade.js";
import { keys } from "../../core/keys.js";
import { Refusal, unusable } from "../../core/refusal.js";
import { pseudonymIn } from "../../core/settings.js";
import { MiB } from "../../emulator/limits.js";
import { type Deal, newDeal } from "../../programs/deal.js";
import { keepLibraries, keepShared, keepUpload } from "../../programs/store.js";
import { UnreadableRecordError } from "../../store/errors.js";
import type { Reader } from "../../store/reader.js";
import { type Cartridge, findCartridge, type Listing, normalName } from "./manifest.js";
import type { CartridgeOptions } from "./options.js";
import { refreshShelf, shelfOf } from "./shelf.js";
import { readUploads, storedUploadSchema, type Upload } from "./uploads.js";

interface DealtCartridge {
  readonly deal: Deal;
  readonly options: CartridgeOptions;
}

/** The bot writes a game to the store at each move, and a larger one would hold up other channels. */
export const SAVED_MAX = 1.25 * MiB;

/** Scans the operator's folder again, so that a cartridge that was just built is listed. */
export async function listCartridges(
  arcade: Arcade,
  venue: string,
): Promise<(Upload | Cartridge)[]> {
  await refreshShelf(arcade);
  const uploads = arcade.installation.takesUploads ? await readUploads(arcade.store, venue) : [];
  const isFree = ({ name }: Listing): boolean =>
    !uploads.some((each) => each.name === normalName(name));
  return [...uploads, ...shelfOf(arcade).cartridges.filter(isFree)];
}

async function dealUpload(
  { arcade, place: { venue } }: Caller,
  reader: Reader,
  { name, title, scores, debug, author }: Upload,
): Promise<DealtCartridge> {
  const key = keys.upload(venue, name);
  const stored = await reader.get(storedUploadSchema, key);
  if (!stored || !(await keepUpload(arcade.store, venue, stored.files)))
    throw new UnreadableRecordError(key, "damaged", "");
  const { files, argv, buttons, needs } = stored;
  const libraries = await keepLibraries(arcade.store, needs);
  const deal = newDeal({ program: { hash: files }, argv, opening: "" });
  const authorMark = author && pseudonymIn(venue, author.id);
  return {
    deal: { ...deal, upload: { libraries } },
    options: { name, title, scores, buttons, debug, authorMark, savedMax: SAVED_MAX },
  };
}

/** @param reader a transaction then retries if the upload is replaced, and its files freed, meanwhile */
export async function dealCartridge(
  caller: Caller,
  reader: Reader,
  name: string,
): Promise<DealtCartridge> {
  const { arcade, place } = caller;
  checkNotBanned(caller);
  const all = await listCartridges(arcade, place.venue);
  const found = findCartridge(all, name);
  if (found && !("program" in found)) return dealUpload(caller, reader, found);
  if (found) {
    const { program, argv, description: _, ...options } = found;
    await keepShared(arcade.store, program);
    return { deal: newDeal({ program, argv, opening: "" }), options };
  }
  const { broken } = shelfOf(arcade);
  const cause = broken.find((each) => normalName(each.name) === normalName(name))?.cause;
  if (cause) throw unusable("refusal-cartridge-unusable", cause);
  throw new Refusal(all.length === 0 ? "refusal-no-cartridges" : "refusal-no-cartridge-to-play");
}
