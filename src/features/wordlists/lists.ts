/** A server's own word lists: its default, which goes by `SERVER_THEME`, and the named ones. */

import { z } from "zod";
import type { Arcade } from "../../core/arcade.js";
import { keys } from "../../core/keys.js";
import { ENGLISH } from "../../core/languages.js";
import { Refusal } from "../../core/refusal.js";
import { asText } from "../../core/wording/escape.js";
import type { PackedProgram } from "../../emulator/program.js";
import { PROGRAM_KEPT_FOR } from "../../programs/programs.js";
import { claim } from "../../programs/quota.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import { SERVER_THEME, STANDARD_THEME, THEMES } from "../hangman/launch.js";
import { packHangman } from "../hangman/program.js";
import { tidyEntry } from "./entry.js";
import { type ServerList, serverListSchema } from "./list-file.js";

export const NAMED_LISTS_MAX = 10;
export const LIST_NAME_MAX = 32;
/** A name goes into keys and controls, so it has no colon. */
const LIST_NAME = /^[\p{L}\p{N}][\p{L}\p{N} '_-]*$/u;

const namesSchema = z.array(z.string());

const keyOf = (venue: string, name: string): string =>
  name === SERVER_THEME ? keys.words(venue) : keys.namedWords(venue, name);

/** The name that a list goes by, whatever its case. */
export function listName(typed: string | undefined): string {
  const name = tidyEntry(typed ?? SERVER_THEME, ENGLISH);
  if (!LIST_NAME.test(name) || name.length > LIST_NAME_MAX)
    throw new Refusal("refusal-bad-list-name", { most: LIST_NAME_MAX });
  if (name === STANDARD_THEME || THEMES.includes(name))
    throw new Refusal("refusal-list-name-taken", { name });
  return name;
}

export async function readListNames(reader: Reader, venue: string): Promise<string[]> {
  return (await reader.getIfReadable(namesSchema, keys.listNames(venue))) ?? [];
}

export function readList(
  reader: Reader,
  venue: string,
  name: string,
): Promise<ServerList | undefined> {
  return reader.get(serverListSchema, keyOf(venue, name));
}

/** Hangman on the server's list. The list is read and packed only when it has changed. */
export async function programOnList(
  { store, programs }: Arcade,
  venue: string,
  name: string,
): Promise<PackedProgram | undefined> {
  const key = keyOf(venue, name);
  const program = await programs.from(`${key}:${await store.version(key)}`, async () => {
    const list = await readList(store, venue, name);
    return list && packHangman(list.words, list.survey);
  });
  if (!program) return undefined;
  // Proofs need this copy of the words after the list has gone.
  const copy = { bytes: program.packed.length, until: Date.now() + PROGRAM_KEPT_FOR };
  await store.transact((transaction) => claim(transaction, venue, `words:${program.hash}`, copy));
  return program;
}

export function checkRoom(names: readonly string[], name: string): void {
  if (name !== SERVER_THEME && !names.includes(name) && names.length >= NAMED_LISTS_MAX)
    throw new Refusal("refusal-too-many-lists", {
      most: NAMED_LISTS_MAX,
      names: asText(names.join(", ")),
    });
}

/** Replaces the list, or with none removes it, and says whether there was one. */
export async function replaceList(
  transaction: Transaction,
  venue: string,
  name: string,
  list?: ServerList,
  quota?: number,
): Promise<boolean> {
  // Released first, so that a venue over its quota cannot go on replacing lists and adding copies.
  await claim(transaction, venue, `list:${name}`, undefined);
  const size = list && { bytes: Buffer.byteLength(list.words) };
  await claim(transaction, venue, `list:${name}`, size, quota);
  if (name !== SERVER_THEME) {
    const names = (await transaction.take(namesSchema, keys.listNames(venue))) ?? [];
    if (list) checkRoom(names, name);
    const after = [...names.filter((each) => each !== name), ...(list ? [name] : [])].sort();
    if (after.length > 0) transaction.put(keys.listNames(venue), after);
    else transaction.delete(keys.listNames(venue));
  }
  const old = await transaction.take(serverListSchema, keyOf(venue, name));
  const skipped = list?.skipped.map(({ listing: _, ...kept }) => kept);
  if (list) transaction.put(keyOf(venue, name), { ...list, skipped });
  else transaction.delete(keyOf(venue, name));
  return old !== undefined;
}

export function removeList({ store }: Arcade, venue: string, name: string): Promise<boolean> {
  return store.transact((transaction) => replaceList(transaction, venue, name));
}
