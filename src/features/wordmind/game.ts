import { sumBy } from "es-toolkit/math";
import { z } from "zod";
import { ENGLISH } from "../../core/languages.js";
import { type BuiltInGame, isGuess, type Reading } from "../play/game.js";
import { explanation } from "../play/sayings.js";
import { tidyEntry, withoutAccents } from "../wordlists/entry.js";
import {
  launchOnSecret,
  launchWith,
  optionsSchema,
  type WordmindOptions,
  wordmindPrograms,
} from "./launch.js";
import { wordmindInTerminal } from "./terminal.js";

/** As the program prints them, from the one that tells least of the secret. */
export const MARKS = ["-", "Y", "G"] as const;
export type Mark = (typeof MARKS)[number];

const stateSchema = z.object({
  /** As the program reported them. */
  length: z.int(),
  guesses: z.int(),
  rows: z.array(z.object({ word: z.string(), marks: z.string() })),
  hint: z.string().nullable(),
  closing: z.string().nullable(),
  secret: z.string().nullable(),
});
export type WordmindState = z.infer<typeof stateSchema>;

const OPENING = /^Find my word of (\d) letters in (\d) guesses\.$/m;
const GUESS = /^Guess \d: (\S+)\nMarks:((?: [GY-])+)$/m;
const HINT_LINE = /^Hint: .*$/m;
const CLOSING = /^(?:You found the word .*|(?:Out of guesses\. )?The word was (\S+)\.)$/m;

const SAYINGS = {
  "wordmind-won": /^You found the word in (?<guesses>\d) guess(?:es)?!/,
  "mastermind-lost": /^Out of guesses\./,
  "wordmind-secret": /^The word was (?<word>\S+)\./,
  "wordmind-hint": /^Hint: (?<count>\d+) words? still fits?\. Try (?<word>\S+)\./,
  "wordmind-wrong-length": /^A guess is a word of (?<count>\d) letters\./,
  "wordmind-no-word": /^That is not in my list of words\./,
  "wordmind-repeat": /^You already guessed (?<word>\S+)\. Try another word\./,
  "wordmind-must-keep": /^Hard mode: letter (?<place>\d) must be (?<letter>\S)\./,
  "wordmind-must-use":
    /^Hard mode: the guess must have (?<letter>\S) at least (?<count>\d) times?\./,
  "wordmind-bad-word": /^The word must have 4 to 7 letters, and nothing else\./,
};

function read(before: WordmindState | null, text: string): Reading<WordmindState> {
  const [, word, marks = ""] = GUESS.exec(text) ?? [];
  const [hint = null] = HINT_LINE.exec(text) ?? [];
  const [closing = null, secret = null] = CLOSING.exec(text) ?? [];
  if (before && !word && !hint && !closing) return { refusal: explanation(text) };
  const [, length, guesses] = OPENING.exec(text) ?? [];
  const base = before ?? { length: Number(length), guesses: Number(guesses), rows: [] };
  const rows = word ? [...base.rows, { word, marks: marks.replaceAll(" ", "") }] : base.rows;
  return { state: { ...base, rows, hint, closing, secret } };
}

/** Phones add a period, and a board shows a word with spaces. */
function toLine(text: string, { language = ENGLISH }: Partial<WordmindOptions> = {}): string {
  return withoutAccents(tidyEntry(text, language)).replace(/ |(?<=\p{L})\.+$/gu, "");
}

/** The best mark that each guessed letter has had. */
export function knownLetters({ rows }: WordmindState): Map<string, Mark> {
  const marked = rows.flatMap(({ word, marks }) =>
    [...word].map((letter, at) => [letter, marks[at] as Mark] as const),
  );
  return new Map(marked.sort(([, a], [, b]) => MARKS.indexOf(a) - MARKS.indexOf(b)));
}

const worthOf = (marks: string): number => sumBy([...marks], (mark) => MARKS.indexOf(mark as Mark));

export const wordmind: BuiltInGame<WordmindState, WordmindOptions> = {
  kind: "built-in",
  name: "wordmind",
  command: "/wordmind start",
  stateSchema,
  optionsSchema,
  inTerminal: { wordmind: wordmindInTerminal },
  programs: wordmindPrograms,
  launch: async ({ settings }, chosen) =>
    launchWith({ ...chosen, language: chosen.language ?? settings.language }),
  launchDaily: (_, language) => launchWith({ language }),
  launchChallenge: (secret, language) => launchOnSecret(toLine(secret), language),
  launchReview: ({ deal }) => ({ argv: [...deal.argv, "--review"] }),
  toLine,
  read,
  sayings: SAYINGS,
  secret: ({ secret }) => secret,
  progress: ({ rows }) => Math.max(0, ...rows.map(({ marks }) => worthOf(marks))),
  margin: ({ guesses, rows }) => guesses + 1 - rows.length,
  allowance: ({ guesses }) => guesses,
  costs: (_, moves) => moves.map(isGuess),
  showsHint: ({ hint }) => hint !== null,
};
