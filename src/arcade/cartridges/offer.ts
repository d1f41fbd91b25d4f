/** The cartridges that a venue can play: its own, and then the operator's. */

import { z } from "zod";
import { MiB } from "../../emulator/limits.js";
import {
  type Cartridge,
  cartridgeOn,
  findCartridge,
  type Listing,
  normalName,
  withLibraries,
} from "../../games/cartridges/manifest.js";
import type { Missing } from "../../games/game.js";
import type { Arcade } from "../arcade.js";
import { keys } from "../keys.js";
import { programFromText } from "../programs/programs.js";
import { Refusal } from "../refusal.js";
import { pseudonymIn } from "../settings.js";
import { orRefuse, readUploads, refreshShelf, type Upload } from "./uploads.js";

/** The bot writes a game to the store at each move, and a larger one would hold up other channels. */
const SAVED_MAX = 1.25 * MiB;

/** It looks at the operator's folder again, so a cartridge that was just built is among them. */
export async function listCartridges(
  { installation, store, log }: Arcade,
  venue: string,
): Promise<(Upload | Cartridge)[]> {
  await refreshShelf({ installation, log });
  const uploads = installation.takesUploads ? await readUploads(store, venue) : [];
  const isFree = ({ name }: Listing): boolean =>
    !uploads.some((each) => each.name === normalName(name));
  return [...uploads, ...installation.shelf.cartridges.filter(isFree)];
}

/** An upload is read and packed only when it has changed. */
async function loadUpload(
  { store, programs }: Arcade,
  venue: string,
  { name, debug, author }: Upload,
): Promise<Cartridge | undefined> {
  const key = keys.uploadFiles(venue, name);
  const program = await programs.from(`${key}:${await store.version(key)}`, async () => {
    const text = await store.get(z.string(), key);
    return text ? orRefuse(async () => withLibraries(await programFromText(text))) : undefined;
  });
  const authorMark = author && pseudonymIn(venue, author.id);
  return program && { ...cartridgeOn(program, name), savedMax: SAVED_MAX, debug, authorMark };
}

export async function loadCartridgeFor(
  arcade: Arcade,
  venue: string,
  name: string,
): Promise<Cartridge | Missing> {
  const all = await listCartridges(arcade, venue);
  const found = findCartridge(all, name);
  const loaded = found && ("program" in found ? found : await loadUpload(arcade, venue, found));
  if (loaded) return loaded;
  const broken = arcade.installation.shelf.broken.find(
    (each) => normalName(each.name) === normalName(name),
  );
  if (broken) throw new Refusal({ kind: "cartridge unusable", cause: broken.cause });
  return { missing: all.length === 0 ? "any cartridge" : "cartridge" };
}
