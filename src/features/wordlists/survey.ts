import { countBy } from "es-toolkit/array";
import { z } from "zod";
import { ENGLISH } from "../../core/languages.js";
import { alphabetOf } from "./alphabet.js";
import { lettersOf, scriptOf } from "./entry.js";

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
