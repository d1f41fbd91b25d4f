import { z } from "zod";
import { DEFAULT_LIMITS } from "../emulator/limits.js";
import { type PackedProgram, packProgram } from "../emulator/program.js";
import {
  explanation,
  type Game,
  type Launch,
  plainLetters,
  type Reading,
  singleLine,
  UnreadableOutputError,
} from "./game.js";
import { readShipped } from "./shipped.js";

/** One letter for each life. */
export const LIVES = "HANGMAN";
export const HIDDEN = "_";
export const DICTIONARY = "dictionary.txt";

const stateSchema = z.object({
  /** As in `__r__all`. */
  word: z.string().regex(/^[a-z_]{2,20}$/),
  letters: z.string().regex(/^[a-z]{0,26}$/),
  wrongWords: z.array(z.string()),
  livesLost: z.int().min(0).max(LIVES.length),
  /** What each move came to. */
  results: z.array(z.enum(["hit", "miss", "hint"])),
  closing: z.string().nullable(),
  /** Known only once the program has revealed it. */
  secret: z.string().nullable(),
});
export type HangmanState = z.infer<typeof stateSchema>;

const BOARD =
  /^Word:((?: [a-z_]){2,20})\nLetters guessed:((?: [a-z]){0,26})\nNumber of lives lost:(?: ([A-Z]{1,7}))?$/m;
const WRONG_WORDS = /^Wrong guesses: ([a-z ]+)$/m;
const CLOSING = /^(?:Congratulations! .*|(?:You spelled HANGMAN\. )?My word was ([a-z]{2,20})\.)$/m;

function read(before: HangmanState | null, output: Buffer): Reading<HangmanState> {
  const text = output.toString();
  const [board, word = "", letters = "", lives = ""] = BOARD.exec(text) ?? [];
  const [closing = null, secret = null] = CLOSING.exec(text) ?? [];
  if (!board) {
    if (!closing) return { refusal: explanation(text) };
    if (!before) throw new UnreadableOutputError("Hangman ended before its first board.");
    return { state: { ...before, closing, secret } };
  }
  const missed = lives.length > (before?.livesLost ?? 0);
  const result = text.startsWith("Hint:") ? "hint" : missed ? "miss" : "hit";
  return {
    state: {
      word: word.replaceAll(" ", ""),
      letters: letters.replaceAll(" ", ""),
      wrongWords: WRONG_WORDS.exec(text)?.[1]?.split(" ") ?? [],
      livesLost: lives.length,
      results: before ? [...before.results, result] : [],
      closing,
      secret,
    },
  };
}

export const hangman: Game<HangmanState> = {
  name: "hangman",
  title: "Hangman",
  stateSchema,
  contest: {
    progress: ({ word }) => word.replaceAll(HIDDEN, "").length,
    margin: ({ livesLost }) => LIVES.length - livesLost,
    showsHint: () => false,
  },
  toLine: (text) => plainLetters(singleLine(text)),
  read,
};

/** An evil guess reads the dictionary three times, and a dictionary may be megabytes long. */
const LIMITS = { ...DEFAULT_LIMITS, instructions: 2_000_000_000 };

/** @param words one a line */
export function hangmanProgram(words: string): PackedProgram {
  const files = new Map([[DICTIONARY, Buffer.from(words)]]);
  return packProgram(readShipped("asm/bin/hangman"), files, LIMITS);
}

/** How many of the program's words have this many letters, and how many there are in all. */
export function countWords(
  program: PackedProgram,
  length: number,
): { fitting: number; all: number } {
  const words = new TextDecoder().decode(program.files.get(DICTIONARY)).trimEnd().split("\n");
  return { fitting: words.filter((word) => word.length === length).length, all: words.length };
}

export interface HangmanOptions {
  readonly length?: number;
  readonly theme?: string;
  readonly evil?: boolean;
}

export function launchHangman(program: PackedProgram, options: HangmanOptions = {}): Launch {
  const { length = 0, theme = "", evil = false } = options;
  return {
    program,
    argv: evil ? ["hangman", "--evil"] : ["hangman"],
    opening: `${length}\n`,
    options: { length: String(length), theme, evil: evil ? "evil" : "" },
  };
}

export function launchHangmanWith(program: PackedProgram, word: string): Launch {
  return { program, argv: ["hangman", "--word", hangman.toLine(word)], opening: "", options: {} };
}
