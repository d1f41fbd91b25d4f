/** A server's own word lists: its default, which goes by `SERVER_THEME`, and the named ones. */

import { z } from "zod";
import type { Arcade } from "../../core/arcade.js";
import { keys } from "../../core/keys.js";
import { ENGLISH } from "../../core/languages.js";
import { Refusal } from "../../core/refusal.js";
import { asText } from "../../core/wording/escape.js";
import { claim } from "../../programs/quota.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import { tidyEntry } from "./entry.js";
import { SERVER_THEME, STANDARD_THEME, THEMES } from "./shipped.js";
import { type ServerList, serverListSchema } from "./word-list.js";

export const NAMED_LISTS_MAX = 10;
export const LIST_NAME_MAX = 32;
/** A name goes into keys and controls, so it has no colon. */
const LIST_NAME = /^[\p{L}\p{N}][\p{L}\p{N} '_-]*$/u;

const namesSchema = z.array(z.string());

export const listKey = (venue: string, name: string): string =>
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
  return reader.get(serverListSchema, listKey(venue, name));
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
  const old = await transaction.take(serverListSchema, listKey(venue, name));
  const skipped = list?.skipped.map(({ listing: _, ...kept }) => kept);
  if (list) transaction.put(listKey(venue, name), { ...list, skipped });
  else transaction.delete(listKey(venue, name));
  return old !== undefined;
}

export function removeList({ store }: Arcade, venue: string, name: string): Promise<boolean> {
  return store.transact((transaction) => replaceList(transaction, venue, name));
}
