/** Hangman's executable, packed with one list of words and that list's alphabet. */
import { countBy } from "es-toolkit/array";
import { z } from "zod";
import { ENGLISH } from "../../core/languages.js";
import { DEFAULT_LIMITS, MEMORY_MAX } from "../../emulator/limits.js";
import { type PackedProgram, packProgram } from "../../emulator/program.js";
import { readShipped } from "../../shipped.js";
import { alphabetOf } from "../wordlists/alphabet.js";
import { lettersOf, scriptOf } from "../wordlists/entry.js";

export const DICTIONARY = "dictionary.txt";
export const ALPHABET = "alphabet.txt";
/** The program never opens this. It is here so that a packed list needs no second record. */
const ABOUT = "about.json";

/** An evil guess reads the dictionary three times, and a dictionary may be megabytes long. */
const LIMITS = { ...DEFAULT_LIMITS, instructions: 2_000_000_000, memory: MEMORY_MAX };

/** What has to be worked out from all of a list's words. That is slow, so it is kept with the list. */
export const surveySchema = z.object({
  language: z.string(),
  /** As in an `Alphabet`. Undefined for plain English, which the program knows by itself. */
  letters: z.string().max(100).optional(),
  alphabetFile: z.string().max(8192).optional(),
  /** How many entries have each number of letters. */
  lengths: z.record(z.string().regex(/^\d\d?$/), z.int()),
  /** Total characters in entries with a clue or anything but a to z. Every scan must parse those. */
  parsed: z.int(),
});
export type Survey = z.infer<typeof surveySchema>;

const entriesIn = (words: string): string[] => words.match(/^[^\t\n]+/gm) ?? [];

/**
 * @param words as in a `WordList`
 * @param unlisted more words, which are not dealt and whose letters the alphabet must have
 */
export function surveyWords(words: string, language: string, unlisted = ""): Survey {
  const entries = entriesIn(words).map(lettersOf);
  const used = [...entries, ...entriesIn(unlisted).map(lettersOf).filter(scriptOf)].join("");
  const isPlain = language === ENGLISH && !/[^a-z]/.test(used);
  const alphabet = isPlain ? undefined : alphabetOf(used, language);
  return {
    language,
    letters: alphabet?.letters,
    alphabetFile: alphabet?.file,
    lengths: countBy(entries, ({ length }) => length),
    parsed: entriesIn(words.replace(/^[a-z]+$/gm, "")).join("").length,
  };
}

export function packHangman(words: string, { alphabetFile, ...about }: Survey): PackedProgram {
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
  return JSON.parse(new TextDecoder().decode(files.get(ABOUT)));
}

export function argvOf({ files }: PackedProgram): string[] {
  return files.get(ALPHABET) ? ["hangman", "--alphabet", ALPHABET] : ["hangman"];
}

export function hasEntry({ files }: PackedProgram, entry: string): boolean {
  const { buffer, byteOffset, length } = files.get(DICTIONARY) ?? new Uint8Array();
  const words = Buffer.from(buffer, byteOffset, length);
  return ["\n", "\t"].some(
    (end) => words.indexOf(entry + end) === 0 || words.includes(`\n${entry}${end}`),
  );
}
