import { once } from "es-toolkit/function";
import { z } from "zod";
import { type PackedProgram, packProgram } from "../emulator/program.js";
import {
  type BuiltInGame,
  explanation,
  isGuess,
  type Launch,
  plainLetters,
  type Reading,
  singleLine,
} from "./game.js";
import { readShipped } from "./shipped.js";

/** These three only lay out boards. The program has its own, and it alone applies them. */
export const PEGS = 4;
export const GUESSES = 10;
export const COLORS = {
  R: { name: "red", emoji: "🔴", otherEmoji: "🟥❤" },
  G: { name: "green", emoji: "🟢", otherEmoji: "🟩💚" },
  B: { name: "blue", emoji: "🔵", otherEmoji: "🟦💙" },
  Y: { name: "yellow", emoji: "🟡", otherEmoji: "🟨💛" },
  W: { name: "white", emoji: "⚪", otherEmoji: "⬜🤍" },
  P: { name: "purple", emoji: "🟣", otherEmoji: "🟪💜" },
} as const;
export type Color = keyof typeof COLORS;

const code = z.string().regex(/^[RGBYWP]{4}$/);
const count = z.int().min(0).max(PEGS);
const stateSchema = z.object({
  rows: z.array(z.object({ code, correct: count, misplaced: count })),
  /** The latest guess's two lines, in the program's words. */
  feedback: z.string().nullable(),
  hint: z.string().nullable(),
  /** After each guess. The program tells once the game is over. */
  codesLeft: z.array(z.int()),
  closing: z.string().nullable(),
  secret: code.nullable(),
});
export type MastermindState = z.infer<typeof stateSchema>;

const START: MastermindState = {
  rows: [],
  feedback: null,
  hint: null,
  codesLeft: [],
  closing: null,
  secret: null,
};

const GUESS =
  /^Guess \d+:((?: [RGBYWP]){4})\n(([0-4]) correct .* correct location\n([0-4]) correct .* wrong location)$/m;
const HINT_LINE = /^Hint: .*$/m;
const CODES_LEFT = /^Codes left after each guess:((?: \d{1,9})+)$/m;
const CLOSING =
  /^(?:You broke the code .*|(?:Out of guesses\. )?The code was ((?:[RGBYWP], ){3}[RGBYWP])\.)$/m;

function read(before: MastermindState | null, output: Buffer): Reading<MastermindState> {
  const text = output.toString();
  const [, guess, feedback = null, correct, misplaced] = GUESS.exec(text) ?? [];
  const [hint = null] = HINT_LINE.exec(text) ?? [];
  const [closing = null, secret] = CLOSING.exec(text) ?? [];
  if (before && !guess && !hint && !closing) return { refusal: explanation(text) };
  const { rows, feedback: lastFeedback } = before ?? START;
  const row = guess && {
    code: guess.replaceAll(" ", ""),
    correct: Number(correct),
    misplaced: Number(misplaced),
  };
  return {
    state: {
      rows: row ? [...rows, row] : rows,
      feedback: feedback ?? lastFeedback,
      hint,
      codesLeft: CODES_LEFT.exec(text)?.[1]?.trim().split(" ").map(Number) ?? [],
      closing,
      secret: secret?.replaceAll(", ", "") ?? null,
    },
  };
}

const SPELLINGS = new Map(
  Object.entries(COLORS).flatMap(([letter, { name, emoji, otherEmoji }]) =>
    [name, emoji, ...otherEmoji].map((spelling) => [spelling, letter] as const),
  ),
);
// Boards write a color as its emoji and its letter. Pasted back, the two are one peg.
const AS_ON_A_BOARD = new RegExp(
  `^(?:(?:${Object.values(COLORS)
    .map(({ name, emoji }) => `${emoji}${name[0]}`)
    .join("|")}) ?){${PEGS}}$`,
  "u",
);

function toLine(text: string): string {
  const plain = plainLetters(singleLine(text));
  if (AS_ON_A_BOARD.test(plain)) return plain.replace(/[^a-z]/g, "");
  return plain
    .replace(/[-/|.;–—]/g, " ")
    .replace(/[a-z]+|\P{ASCII}/gu, (token) => SPELLINGS.get(token) ?? token)
    .trim();
}

export const mastermindProgram: () => PackedProgram = once(() =>
  packProgram(readShipped("asm/bin/mastermind")),
);

function launchWith(...more: string[]): Launch<object> {
  const argv = ["mastermind", "--codes-left", ...more];
  return { program: mastermindProgram(), argv, opening: "", options: {} };
}

export const mastermind: BuiltInGame<MastermindState, object> = {
  kind: "built-in",
  name: "mastermind",
  title: "Mastermind",
  stateSchema,
  optionsSchema: z.object({}),
  programs: () => [mastermindProgram()],
  launch: async () => launchWith(),
  launchDaily: () => launchWith(),
  launchChallenge: (_, code) => launchWith("--code", toLine(code)),
  toLine,
  read,
  progress: ({ rows }) => Math.max(0, ...rows.map((row) => 2 * row.correct + row.misplaced)),
  margin: ({ rows }) => GUESSES + 1 - rows.length,
  allowance: GUESSES,
  costs: (_, moves) => moves.map(isGuess),
  showsHint: ({ hint }) => hint !== null,
};
