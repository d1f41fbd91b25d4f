/** Wordmind's executable, packed with the words of one language and length. */

import { memoize } from "es-toolkit/function";
import { z } from "zod";
import { ENGLISH, LANGUAGES } from "../../core/languages.js";
import { Refusal } from "../../core/refusal.js";
import { type PackedProgram, packProgram } from "../../emulator/program.js";
import { readShipped } from "../../shipped.js";
import type { Launch } from "../play/game.js";
import { withoutAccents } from "../wordlists/entry.js";
import { shippedWords } from "../wordlists/shipped.js";
import { surveyWords } from "../wordlists/survey.js";
import { isInVocabulary, vocabularyOf } from "../wordlists/vocabulary.js";

export const LENGTHS = [4, 5, 6, 7];
export const USUAL_LENGTH = 5;
export const [ANSWERS, MORE, ALPHABET] = ["answers.txt", "more.txt", "alphabet.txt"];

export const optionsSchema = z.object({
  length: z.int(),
  language: z.string(),
  hard: z.boolean().optional(),
  /** The alphabet, as in a `Survey`. The player does not choose this. */
  letters: z.string().optional(),
});
export type WordmindOptions = z.infer<typeof optionsSchema>;

interface Words {
  readonly program: PackedProgram;
  /** All of the program's arguments that the words decide. */
  readonly args: readonly string[];
  readonly answers: ReadonlySet<string>;
  readonly letters?: string;
}

/** The secrets are the language's standard words, and the vocabulary has the other guesses. */
const wordsNamed = memoize((name: string): Words => {
  const [language, length] = [name.slice(0, 2), Number(name.slice(2))];
  const standard = withoutAccents(shippedWords(language));
  const answers = new Set(standard.match(new RegExp(`^\\p{L}{${length}}$`, "gmu")));
  const { letters, alphabetFile } = surveyWords(standard, language);
  const vocabulary = vocabularyOf(language, length)?.toString().trimEnd().split("\n");
  const more = vocabulary?.filter((word) => !answers.has(word));
  const texts = {
    [ANSWERS]: [...answers].sort().join("\n"),
    [MORE]: more?.join("\n"),
    [ALPHABET]: alphabetFile,
  };
  const files = Object.entries(texts).flatMap(([path, text]) =>
    text ? [[path, Buffer.from(text)] as const] : [],
  );
  return {
    program: packProgram(readShipped("asm/bin/wordmind"), new Map(files)),
    args: [...(alphabetFile ? ["--alphabet", ALPHABET] : []), ANSWERS, more ? MORE : "--any"],
    answers,
    letters,
  };
});

export const wordsFor = (language: string, length: number): Words => wordsNamed(language + length);

export const wordmindPrograms = (): PackedProgram[] =>
  LANGUAGES.flatMap((language) => LENGTHS.map((length) => wordsFor(language, length).program));

export function launchWith(
  { hard, ...chosen }: Partial<WordmindOptions>,
  ...more: string[]
): Launch<WordmindOptions> {
  const language = LANGUAGES.find((each) => each === chosen.language) ?? ENGLISH;
  const { length = USUAL_LENGTH } = chosen;
  const words = LENGTHS.includes(length) ? wordsFor(language, length) : undefined;
  if (!words?.answers.size) throw new Refusal("wordmind-bad-word");
  return {
    program: words.program,
    argv: ["wordmind", ...(hard ? ["--hard"] : []), ...more, ...words.args],
    opening: "",
    options: { length, language, hard, letters: words.letters },
    listSize: words.answers.size,
  };
}

/** The others can guess only words, so a secret that is none could not be found. */
export function launchOnSecret(secret: string, language: string): Launch<WordmindOptions> {
  const launch = launchWith({ language, length: secret.length }, "--word", secret);
  const { length, language: played } = launch.options;
  const isKnown = wordsFor(played, length).answers.has(secret) || isInVocabulary(secret, played);
  if (!isKnown && vocabularyOf(played, length)) throw new Refusal("wordmind-no-word");
  return launch;
}
