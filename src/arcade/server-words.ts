import { MiB } from "../emulator/limits.js";
import { readWordList, type WordList, WordListError, wordListSchema } from "../games/word-list.js";
import { keys } from "./keys.js";
import { Refusal } from "./refusal.js";
import type { Scopes } from "./scopes.js";

const UPLOAD_MAX = MiB;

export function checkUploadSize(bytes: number): void {
  if (bytes > UPLOAD_MAX) throw new Refusal("That file is over 1 MB. Upload a shorter list.");
}

export async function readServerWords(
  scopes: Scopes,
  scope: string,
): Promise<WordList | undefined> {
  await scopes.settle(scope);
  return scopes.store.get(wordListSchema, keys.words(scope));
}

/** Replaces the server's list, or removes it, and says whether there was one. */
function replace(scopes: Scopes, scope: string, list: WordList | null): Promise<boolean> {
  return scopes.transact(scope, async (transaction) => {
    const old = await transaction.take(wordListSchema, keys.words(scope));
    transaction.put(keys.words(scope), list);
    return old !== undefined;
  });
}

export async function uploadServerWords(
  scopes: Scopes,
  scope: string,
  file: Uint8Array,
): Promise<WordList> {
  checkUploadSize(file.length);
  try {
    const list = readWordList(file);
    await replace(scopes, scope, list);
    return list;
  } catch (error) {
    throw error instanceof WordListError ? new Refusal(error.message) : error;
  }
}

export function removeServerWords(scopes: Scopes, scope: string): Promise<boolean> {
  return replace(scopes, scope, null);
}
