import { z } from "zod";
import { ENGLISH } from "../../core/languages.js";
import { plainLetters } from "../../core/text.js";
import type { BuiltInGame, Reading } from "../play/game.js";
import { explanation } from "../play/sayings.js";
import { tidyEntry } from "../wordlists/entry.js";
import {
  type HangmanOptions,
  hangmanOptionsSchema,
  hangmanPrograms,
  launchHangman,
  launchOn,
  launchOnSecret,
  standardPrograms,
} from "./launch.js";
import { hasEntry } from "./program.js";
import { hangmanInTerminal } from "./terminal.js";

/** One letter for each life. */
export const LIVES = "HANGMAN";
export const HIDDEN = "_";
export const SPACE = "/";

const stateSchema = z.object({
  /** As in `_c_/c____`. */
  word: z.string().min(2).max(60),
  letters: z.string(),
  /** The guessed letters that are not in the secret, each of which cost a life. */
  misses: z.string(),
  clue: z.string().optional(),
  livesLost: z.int().min(0).max(LIVES.length),
  /** The result of each move. */
  results: z.array(z.enum(["hit", "miss", "hint"])),
  closing: z.string().nullable(),
  /** Known only once the program has revealed it. */
  secret: z.string().nullable(),
});
export type HangmanState = z.infer<typeof stateSchema>;

const BOARD =
  /^Word:((?: \S){2,60})\nLetters guessed:((?: \S){0,42})\nNumber of lives lost:(?: ([A-Z]{1,7}))?$/m;
const CLUE = /^Clue: (.+)$/m;
const CLOSING = /^(?:Congratulations! .*|(?:You spelled HANGMAN\. )?My word was (.{2,60})\.)$/m;

const SAYINGS = {
  "hangman-won":
    /^Congratulations! You figured out my word in (?<guesses>\d+) guess(?:es)? and had (?<lives>\d+) li(?:fe|ves) left!/,
  "hangman-lost": /^You spelled HANGMAN\./,
  "hangman-secret": /^My word was (?<word>.+)\.$/,
  "hangman-too-long": /^That is too long\./,
  "hangman-no-guess": /^A guess is one letter from A to Z, or the whole word\./,
  "hangman-no-guess-in-alphabet":
    /^A guess is one of the letters (?<letters>.+), or the whole word\./,
  "hangman-repeat": /^You already guessed (?<guess>.+)\. Try something else\./,
  "hangman-wrong-length":
    /^My word has (?<count>\d+) letters\. Guess one letter, or a word of that length\./,
  "hangman-wrong-digits": /^Those are not my word's digits\..*/,
  "hangman-no-such-length":
    /^I have no word of that length\. Choose from (?<lengths>[\d, ]+,) or 0 for any length\./,
  "hangman-last-life": /^A hint costs a life, and this is your last\. Make a guess\./,
  "hangman-last-letter": /^Only one letter is left, and that one is yours to find\./,
  "hangman-bad-word": /^The word must have 2 letters or more, and 60 characters at most\..*/,
};

function read(before: HangmanState | null, text: string): Reading<HangmanState> {
  const [board, word = "", spacedLetters = "", lives = ""] = BOARD.exec(text) ?? [];
  const [closing = null, secret = null] = CLOSING.exec(text) ?? [];
  if (!board) {
    if (!closing) return { refusal: explanation(text) };
    if (!before) throw new Error("Hangman ended before its first board.");
    return { state: { ...before, closing, secret } };
  }
  const letters = spacedLetters.replaceAll(" ", "");
  const missed = lives.length > (before?.livesLost ?? 0);
  const result = text.startsWith("Hint:") ? "hint" : missed ? "miss" : "hit";
  const newLetter = letters.slice(before?.letters.length);
  return {
    state: {
      word: word.replaceAll(" ", ""),
      letters,
      misses: (before?.misses ?? "") + (result === "miss" ? newLetter : ""),
      clue: before ? before.clue : CLUE.exec(text)?.[1],
      livesLost: lives.length,
      results: before ? [...before.results, result] : [],
      closing,
      secret,
    },
  };
}

function typedEntry(text: string, language: string): string {
  // Phones end a sentence with a period by themselves.
  const line = tidyEntry(text, language).replace(/^([\p{L} ]*\p{L}) ?\.+$/u, "$1");
  // A board shows the word with spaces, and some type it that way.
  return /^\p{L}( \p{L})+$/u.test(line) ? line.replaceAll(" ", "") : line;
}

/** Plain English drops accents, since none makes a new letter. */
function toLine(text: string, { language = ENGLISH, letters }: HangmanOptions = {}): string {
  const line = typedEntry(text, language);
  return letters ? line : plainLetters(line);
}

export const hangman: BuiltInGame<HangmanState, HangmanOptions> = {
  kind: "built-in",
  name: "hangman",
  command: "/hangman",
  stateSchema,
  optionsSchema: hangmanOptionsSchema,
  inTerminal: { hangman: hangmanInTerminal },
  programs: hangmanPrograms,
  launch: launchHangman,
  launchDaily: (installation, language) =>
    launchOn(standardPrograms(installation, language).byDefault, {}),
  launchChallenge: (secret, language) => launchOnSecret(typedEntry(secret, language), language),
  toLine,
  read,
  sayings: SAYINGS,
  secret: ({ secret }) => secret,
  isListed: hasEntry,
  progress: ({ word }) => word.replaceAll(HIDDEN, "").length,
  margin: ({ livesLost }) => LIVES.length - livesLost,
  allowance: () => LIVES.length,
  costs: ({ results }) => results.map((result) => result !== "hit"),
  showsHint: () => false,
};
