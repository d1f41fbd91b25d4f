/** Hangman's executable, packed with one list of words and that list's alphabet. */

import type { Caller } from "../../core/arcade.js";
import { bufferOf } from "../../core/schemas.js";
import { DEFAULT_LIMITS, MEMORY_MAX } from "../../emulator/limits.js";
import { type PackedProgram, packProgram } from "../../emulator/program.js";
import { claim } from "../../programs/quota.js";
import { cachedProgram, PROGRAM_KEPT_FOR } from "../../programs/store.js";
import { readShipped } from "../../shipped.js";
import { listKey, readList } from "../wordlists/lists.js";
import { type Survey, surveyWords } from "../wordlists/survey.js";

export const DICTIONARY = "dictionary.txt";
export const ALPHABET = "alphabet.txt";
/** The program never opens this. It is here so that a packed list needs no second record. */
const ABOUT = "about.json";

/** An evil guess reads the dictionary three times, and a dictionary may be megabytes long. */
const LIMITS = { ...DEFAULT_LIMITS, instructions: 2_000_000_000, memory: MEMORY_MAX };

function packHangman(words: string, { alphabetFile, ...about }: Survey): PackedProgram {
  const files = new Map([
    [DICTIONARY, Buffer.from(words)],
    [ABOUT, Buffer.from(JSON.stringify(about))],
  ]);
  if (alphabetFile) files.set(ALPHABET, Buffer.from(alphabetFile));
  return packProgram(readShipped("asm/bin/hangman"), files, LIMITS);
}

export function hangmanProgram(words: string, language: string, unlisted = ""): PackedProgram {
  return packHangman(words, surveyWords(words, language, unlisted));
}

export function aboutOf({ files }: PackedProgram): Omit<Survey, "alphabetFile"> {
  return JSON.parse(String(bufferOf(files.get(ABOUT))));
}

export function argvOf({ files }: PackedProgram): string[] {
  return files.get(ALPHABET) ? ["hangman", "--alphabet", ALPHABET] : ["hangman"];
}

export function hasEntry({ files }: PackedProgram, entry: string): boolean {
  const words = bufferOf(files.get(DICTIONARY));
  return ["\n", "\t"].some(
    (end) => words.indexOf(entry + end) === 0 || words.includes(`\n${entry}${end}`),
  );
}

/** On the venue's list of that name, if it has one. The list is read and packed only when it has changed. */
export async function programOnList(
  { arcade: { store }, place: { venue } }: Caller,
  name: string,
): Promise<PackedProgram | undefined> {
  const key = listKey(venue, name);
  const program = await cachedProgram(store, `${key}:${await store.version(key)}`, async () => {
    const list = await readList(store, venue, name);
    return list && packHangman(list.words, list.survey);
  });
  if (!program) return undefined;
  // Proofs need this copy of the words after the list has gone.
  const copy = { bytes: program.packed.length, until: Date.now() + PROGRAM_KEPT_FOR };
  await store.transact((transaction) => claim(transaction, venue, `words:${program.hash}`, copy));
  return program;
}
