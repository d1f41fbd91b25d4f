import { memoize } from "es-toolkit/function";
import { z } from "zod";
import { plainLetters, singleLine } from "../../core/text.js";
import { type PackedProgram, packProgram } from "../../emulator/program.js";
import { readShipped } from "../../shipped.js";
import { type BuiltInGame, isGuess, type Launch, type Reading } from "../play/game.js";
import { explanation } from "../play/sayings.js";

/** The color for each letter that a program may use. */
export const COLORS = {
  R: { name: "red", emoji: "🔴", otherEmoji: "🟥❤" },
  G: { name: "green", emoji: "🟢", otherEmoji: "🟩💚" },
  B: { name: "blue", emoji: "🔵", otherEmoji: "🟦💙" },
  Y: { name: "yellow", emoji: "🟡", otherEmoji: "🟨💛" },
  W: { name: "white", emoji: "⚪", otherEmoji: "⬜🤍" },
  P: { name: "purple", emoji: "🟣", otherEmoji: "🟪💜" },
  O: { name: "orange", emoji: "🟠", otherEmoji: "🟧🧡" },
  C: { name: "cyan", emoji: "💎", otherEmoji: "🩵" },
} as const;
export type Color = keyof typeof COLORS;

/** Each is the same source, assembled with other constants. */
const EXECUTABLES = { classic: "mastermind", super: "super-mastermind" } as const;
export const SIZES = ["classic", "super"] as const;
type Size = (typeof SIZES)[number];

const optionsSchema = z.object({ size: z.enum(SIZES).optional() });
export type MastermindOptions = z.infer<typeof optionsSchema>;

/** Of a program that was dealt without `--size`, and so reports none. */
export const CLASSIC_SIZE = { colors: "RGBYWP", pegs: 4, guesses: 10 };

const stateSchema = z.object({
  /** As the program reported it. */
  size: z.object({ colors: z.string(), pegs: z.int(), guesses: z.int() }),
  rows: z.array(z.object({ code: z.string(), correct: z.int(), misplaced: z.int() })),
  hint: z.string().nullable(),
  /** How many codes still fitted after each guess. The program reports this once the game is over. */
  codesLeft: z.array(z.int()),
  closing: z.string().nullable(),
  secret: z.string().nullable(),
});
export type MastermindState = z.infer<typeof stateSchema>;

const SIZE = /^Colors: ((?:[A-Z] )+)Pegs: (\d) Guesses: (\d{1,2})$/m;
const GUESS =
  /^Guess \d+:((?: [A-Z])+)\n(\d) correct .* correct location\n(\d) correct .* wrong location$/m;
const HINT_LINE = /^Hint: .*$/m;
const CODES_LEFT = /^Codes left after each guess:((?: \d{1,9})+)$/m;
const CLOSING =
  /^(?:You broke the code .*|(?:Out of guesses\. )?The code was ((?:[A-Z], )+[A-Z])\.)$/m;

const SAYINGS = {
  "mastermind-won": /^You broke the code in (?<guesses>\d+) guess(?:es)?!/,
  "mastermind-lost": /^Out of guesses\./,
  "mastermind-secret": /^The code was (?<code>[A-Z, ]+)\./,
  "mastermind-hint": /^Hint: (?<count>\d+) codes? still fits?\. Try (?<code>[A-Z ]+)\./,
  "mastermind-too-long": /^That is too long\./,
  "mastermind-wrong-count": /^That is (?<count>\d+) colors?\./,
  "mastermind-no-color": /^That holds something that is no color\./,
  "mastermind-no-code":
    /^A code is (?<pegs>\d) colors from (?<colors>[A-Z ]+) \(or 1 to (?<last>\d)\)\./,
  "mastermind-repeat": /^You already guessed (?<code>[A-Z ]+)\. Try another code\./,
};

function readSize(text: string): MastermindState["size"] {
  const [, colors, pegs, guesses] = SIZE.exec(text) ?? [];
  if (!colors) return CLASSIC_SIZE;
  return { colors: colors.replaceAll(" ", ""), pegs: Number(pegs), guesses: Number(guesses) };
}

function read(before: MastermindState | null, text: string): Reading<MastermindState> {
  const [, guess, correct, misplaced] = GUESS.exec(text) ?? [];
  const [hint = null] = HINT_LINE.exec(text) ?? [];
  const [closing = null, secret] = CLOSING.exec(text) ?? [];
  if (before && !guess && !hint && !closing) return { refusal: explanation(text) };
  const rows = before?.rows ?? [];
  const row = guess && {
    code: guess.replaceAll(" ", ""),
    correct: Number(correct),
    misplaced: Number(misplaced),
  };
  return {
    state: {
      size: before?.size ?? readSize(text),
      rows: row ? [...rows, row] : rows,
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
    .join("|")}) ?){3,}$`,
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

export const mastermindProgram: (size: Size) => PackedProgram = memoize((size: Size) =>
  packProgram(readShipped(`asm/bin/${EXECUTABLES[size]}`)),
);

function launchWith(options: MastermindOptions, ...more: string[]): Launch<MastermindOptions> {
  const argv = ["mastermind", "--size", "--codes-left", ...more];
  return { program: mastermindProgram(options.size ?? "classic"), argv, opening: "", options };
}

export const mastermind: BuiltInGame<MastermindState, MastermindOptions> = {
  kind: "built-in",
  name: "mastermind",
  command: "/mastermind start",
  stateSchema,
  optionsSchema,
  inTerminal: Object.fromEntries(
    SIZES.map((size) => [
      EXECUTABLES[size],
      (args: readonly string[]) => ({
        program: mastermindProgram(size),
        argv: [EXECUTABLES[size], ...args],
      }),
    ]),
  ),
  programs: () => SIZES.map((size) => mastermindProgram(size)),
  launch: async (_, options) => launchWith(options),
  launchDaily: () => launchWith({}),
  launchChallenge: (code) => launchWith({}, "--code", toLine(code)),
  // The program that dealt an older game cannot review it.
  launchReview: ({ state, options }) =>
    launchWith(options, "--review", "--code", state.secret ?? state.rows.at(-1)?.code ?? ""),
  toLine,
  read,
  sayings: SAYINGS,
  secret: ({ secret }) => secret,
  progress: ({ rows }) => Math.max(0, ...rows.map((row) => 2 * row.correct + row.misplaced)),
  margin: ({ size, rows }) => size.guesses + 1 - rows.length,
  allowance: ({ size }) => size.guesses,
  costs: (_, moves) => moves.map(isGuess),
  showsHint: ({ hint }) => hint !== null,
};
