import { MiB } from "../../emulator/limits.js";
import type { PackedProgram } from "../../emulator/program.js";
import {
  readWordList,
  type WordList,
  WordListError,
  wordListSchema,
} from "../../games/word-list.js";
import { MISSING } from "../../store/record.js";
import type { Arcade } from "../arcade.js";
import { keys } from "../keys.js";
import { Refusal } from "../refusal.js";

const UPLOAD_MAX = MiB;

export function checkUploadSize(bytes: number): void {
  if (bytes > UPLOAD_MAX) throw new Refusal({ kind: "list too long" });
}

export function readServerWords({ store }: Arcade, venue: string): Promise<WordList | undefined> {
  return store.get(wordListSchema, keys.words(venue));
}

/** The game's program on the server's list. The list is read and packed only when it has changed. */
export async function onServerWords(
  arcade: Arcade,
  venue: string,
  game: string,
  pack: (words: string) => PackedProgram,
): Promise<PackedProgram | undefined> {
  const version = await arcade.store.version(keys.words(venue));
  if (version === MISSING) return undefined;
  return arcade.programs.from(`${game}:${venue}:${version}`, async () => {
    const list = await readServerWords(arcade, venue);
    return list && pack(list.words);
  });
}

/** Replaces the server's list, or removes it, and says whether there was one. */
function replace({ store }: Arcade, venue: string, list?: WordList): Promise<boolean> {
  return store.transact(async (transaction) => {
    const old = await transaction.take(wordListSchema, keys.words(venue));
    if (list) transaction.put(keys.words(venue), list);
    else transaction.delete(keys.words(venue));
    return old !== undefined;
  });
}

export async function uploadServerWords(
  arcade: Arcade,
  venue: string,
  file: Uint8Array,
): Promise<WordList> {
  checkUploadSize(file.length);
  try {
    const list = readWordList(file);
    await replace(arcade, venue, list);
    return list;
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    throw new Refusal({ kind: "list unusable", fault: error.fault });
  }
}

export function removeServerWords(arcade: Arcade, venue: string): Promise<boolean> {
  return replace(arcade, venue);
}
