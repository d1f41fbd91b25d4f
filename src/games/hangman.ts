import { z } from "zod";
import {
  type BuiltInGame,
  explanation,
  plainLetters,
  type Reading,
  singleLine,
  UnreadableOutputError,
} from "./game.js";
import {
  type HangmanOptions,
  hangmanOptionsSchema,
  hangmanPrograms,
  launchHangman,
  launchOn,
  standardProgram,
} from "./hangman-launch.js";

/** One letter for each life. */
export const LIVES = "HANGMAN";
export const HIDDEN = "_";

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

function toLine(text: string): string {
  // Phones end a sentence with a period by themselves.
  const line = plainLetters(singleLine(text)).replace(/(?<=[a-z]) ?\.+$/, "");
  // A board shows the word with spaces, and some type it that way.
  return /^[a-z]( +[a-z])+$/.test(line) ? line.replaceAll(" ", "") : line;
}

export const hangman: BuiltInGame<HangmanState, HangmanOptions> = {
  kind: "built-in",
  name: "hangman",
  title: "Hangman",
  stateSchema,
  optionsSchema: hangmanOptionsSchema,
  programs: (catalog) => [...hangmanPrograms(catalog).values()],
  launch: launchHangman,
  launchDaily: (catalog) => launchOn(standardProgram(catalog), {}),
  launchChallenge: (catalog, word) => ({
    program: standardProgram(catalog),
    argv: ["hangman", "--word", toLine(word)],
    opening: "",
    options: {},
  }),
  toLine,
  read,
  progress: ({ word }) => word.replaceAll(HIDDEN, "").length,
  margin: ({ livesLost }) => LIVES.length - livesLost,
  allowance: LIVES.length,
  costs: ({ results }) => results.map((result) => result !== "hit"),
  showsHint: () => false,
};
