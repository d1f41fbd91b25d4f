/** The cartridges that a venue can play: its own, and then the operator's. */

import { z } from "zod";
import { type Arcade, type Caller, checkJail, checkNotBanned } from "../../core/arcade.js";
import { keys } from "../../core/keys.js";
import { Refusal, unusable } from "../../core/refusal.js";
import { pseudonymIn } from "../../core/settings.js";
import { ExecutableError } from "../../emulator/elf/file.js";
import { libraryBundle, type Needs } from "../../emulator/libraries.js";
import { MiB } from "../../emulator/limits.js";
import type { PackedProgram } from "../../emulator/program.js";
import { decompress } from "../../programs/compression.js";
import { type Deal, newDeal } from "../../programs/deal.js";
import { UnreadableRecordError } from "../../store/errors.js";
import type { Reader } from "../../store/reader.js";
import type { SentProgram } from "../../workers/pool.js";
import { assembledSchema } from "../asm/assemble.js";
import type { CartridgeOptions } from "./game.js";
import { type Cartridge, findCartridge, type Listing, normalName } from "./manifest.js";
import { readUploads, refreshShelf, storedUploadSchema, type Upload } from "./uploads.js";

interface Dealt {
  readonly deal: Deal;
  readonly options: CartridgeOptions;
}

/** The bot writes a game to the store at each move, and a larger one would hold up other channels. */
export const SAVED_MAX = 1.25 * MiB;

/** Scans the operator's folder again, so that a cartridge that was just built is listed. */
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

const builtSchema = z.object({ built: assembledSchema.pick({ hash: true, packed: true }) });

async function programOfSource(
  reader: Reader,
  venue: string,
  id: string,
): Promise<SentProgram | undefined> {
  const { built } = (await reader.getIfReadable(builtSchema, keys.source(venue, id))) ?? {};
  const packed = built && (await decompress(built.packed).catch(() => undefined));
  return packed && { hash: built.hash, packed };
}

/** The program with its deal's libraries, for a worker. Undefined if the store has lost either. */
export async function withLibrariesOf(
  arcade: Arcade,
  { upload, source }: Deal,
  program: SentProgram | Promise<SentProgram | undefined>,
): Promise<SentProgram[] | undefined> {
  const { libraries } = upload ?? source ?? {};
  const { programs } = arcade;
  const found = await Promise.all([program, ...(libraries ? [programs.use(libraries)] : [])]);
  if (upload || source) checkJail(arcade);
  return found.every((each) => each !== undefined) ? found : undefined;
}

export function programsOfDeal(
  arcade: Arcade,
  venue: string,
  deal: Deal,
): Promise<SentProgram[] | undefined> {
  const { store, programs, uploadFiles } = arcade;
  const program = deal.source
    ? programOfSource(store, venue, deal.source.id)
    : deal.upload
      ? uploadFiles.find(venue, deal.program)
      : programs.use(deal.program);
  return withLibrariesOf(arcade, deal, program);
}

/** Stores the host's libraries that a program needs, so that no upgrade changes them under its games. */
export async function keepLibraries(
  { programs }: Arcade,
  needs: Needs | undefined,
): Promise<PackedProgram | undefined> {
  try {
    const libraries = needs && libraryBundle(needs);
    if (libraries) await programs.keep(libraries);
    return libraries;
  } catch (error) {
    if (!(error instanceof ExecutableError)) throw error;
    throw unusable("refusal-cartridge-unusable", error.message);
  }
}

async function dealUpload(
  { arcade, place: { venue } }: Caller,
  reader: Reader,
  { name, title, scores, debug, author }: Upload,
): Promise<Dealt> {
  const key = keys.upload(venue, name);
  const stored = await reader.get(storedUploadSchema, key);
  if (!stored || !(await arcade.uploadFiles.keep(venue, stored.files)))
    throw new UnreadableRecordError(key, "damaged", "");
  const { files, argv, buttons, needs } = stored;
  const libraries = await keepLibraries(arcade, needs);
  const deal = newDeal({ program: { hash: files }, argv, opening: "" });
  const authorMark = author && pseudonymIn(venue, author.id);
  return {
    deal: { ...deal, upload: { libraries: libraries?.hash } },
    options: { name, title, scores, buttons, debug, authorMark, savedMax: SAVED_MAX },
  };
}

/** @param reader a transaction then retries if the upload is replaced, and its files freed, meanwhile */
export async function dealCartridge(caller: Caller, reader: Reader, name: string): Promise<Dealt> {
  const { arcade, place } = caller;
  checkNotBanned(caller);
  const all = await listCartridges(arcade, place.venue);
  const found = findCartridge(all, name);
  if (found && !("program" in found)) return dealUpload(caller, reader, found);
  if (found) {
    const { program, argv, description: _, ...options } = found;
    await arcade.programs.keep(program);
    return { deal: newDeal({ program, argv, opening: "" }), options };
  }
  const { broken } = arcade.installation.shelf;
  const cause = broken.find((each) => normalName(each.name) === normalName(name))?.cause;
  if (cause) throw unusable("refusal-cartridge-unusable", cause);
  throw new Refusal(all.length === 0 ? "refusal-no-cartridges" : "refusal-no-cartridge-to-play");
}
