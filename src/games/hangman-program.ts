/** Hangman's executable, packed with one list of words and that list's alphabet. */
import { countBy } from "es-toolkit/array";
import { DEFAULT_LIMITS, MEMORY_MAX } from "../emulator/limits.js";
import { type PackedProgram, packProgram } from "../emulator/program.js";
import { ENGLISH } from "./languages.js";
import { readShipped } from "./shipped.js";
import { alphabetOf } from "./words/alphabet.js";
import { lettersOf, scriptOf } from "./words/entry.js";

export const DICTIONARY = "dictionary.txt";
export const ALPHABET = "alphabet.txt";
/** The program never opens this. It is here so that a packed list needs no second record. */
const ABOUT = "about.json";

/** An evil guess reads the dictionary three times, and a dictionary may be megabytes long. */
const LIMITS = { ...DEFAULT_LIMITS, instructions: 2_000_000_000, memory: MEMORY_MAX };

export interface About {
  readonly language: string;
  /** As in an `Alphabet`. Undefined for plain English, which the program knows by itself. */
  readonly letters?: string;
  /** How many entries have each number of letters. */
  readonly lengths: Readonly<Record<number, number>>;
}

const lettersIn = (words: string): string[] => (words.match(/^[^\t\n]+/gm) ?? []).map(lettersOf);

/**
 * @param words as in a `WordList`
 * @param unlisted more words, which are not dealt and whose letters the alphabet must have
 */
export function hangmanProgram(words: string, language: string, unlisted = ""): PackedProgram {
  const entries = lettersIn(words);
  const used = [...entries, ...lettersIn(unlisted).filter(scriptOf)].join("");
  const isPlain = language === ENGLISH && !/[^a-z]/.test(used);
  const alphabet = isPlain ? undefined : alphabetOf(used, language);
  const lengths = countBy(entries, ({ length }) => length);
  const about: About = { language, letters: alphabet?.letters, lengths };
  const files = new Map([
    [DICTIONARY, Buffer.from(words)],
    [ABOUT, Buffer.from(JSON.stringify(about))],
  ]);
  if (alphabet) files.set(ALPHABET, Buffer.from(alphabet.file));
  return packProgram(readShipped("asm/bin/hangman"), files, LIMITS);
}

export function aboutOf({ files }: PackedProgram): About {
  return JSON.parse(new TextDecoder().decode(files.get(ABOUT)));
}

export function argvOf({ files }: PackedProgram): string[] {
  return files.get(ALPHABET) ? ["hangman", "--alphabet", ALPHABET] : ["hangman"];
}
