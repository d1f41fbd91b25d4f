import { deburr } from "es-toolkit/string";
import type { z } from "zod";
import type { PackedProgram } from "../emulator/program.js";
import type { Cartridge } from "./cartridge-folder.js";

/** The two lines that our programs take as commands, not as guesses. */
export const GIVE_UP = "!";
export const HINT = "?";

export const isGuess = (move: string): boolean => move !== HINT && move !== GIVE_UP;

/** A turn's output is a new state, or the program's explanation of why nothing changed. */
export type Reading<State> = { readonly state: State } | { readonly refusal: string };

/** What the operator has installed. */
export interface Catalog {
  /** One word a line. */
  readonly dictionary: string;
  readonly cartridges: readonly Cartridge[];
}

/** Gives the program that `pack` makes of the server's own words, if it has any. */
export type OnServerWords = (
  pack: (words: string) => PackedProgram,
) => Promise<PackedProgram | undefined>;

/** How to start one game. */
export interface Launch<Options = unknown> {
  readonly program: PackedProgram;
  readonly argv: readonly string[];
  /** Typed before the first board, as Hangman's length is. */
  readonly opening: string;
  /** What was chosen, for the board's title and for playing again. */
  readonly options: Options;
  /** How many secrets are left, if the options narrowed a list that a player could learn. */
  readonly narrowedTo?: number;
}

/** The options name something that is not there. */
export interface Missing {
  readonly missing: "server words" | "cartridge";
}

/** How to start a program, and how to read what it prints. */
export interface Game<State = unknown, Options = unknown> {
  readonly kind: "built-in" | "cartridge";
  /** Stored keys and controls hold this, so it never changes. */
  readonly name: string;
  readonly title: string;
  readonly stateSchema: z.ZodType<State>;
  readonly optionsSchema: z.ZodType<Options>;
  /** The programs that this installation starts it on. */
  programs(catalog: Catalog): PackedProgram[];
  launch(
    catalog: Catalog,
    options: Options,
    onServerWords: OnServerWords,
  ): Promise<Launch<Options> | Missing>;
  /** Turns what a player typed into a line for the program. */
  toLine(text: string): string;
}

/** One of our own programs: it has a secret, takes the two commands, and exits with 0 for a win. */
export interface BuiltInGame<State = unknown, Options = unknown> extends Game<State, Options> {
  readonly kind: "built-in";
  launchDaily(catalog: Catalog): Launch<Options>;
  launchChallenge(catalog: Catalog, secret: string): Launch<Options>;
  read(before: State | null, output: Buffer): Reading<State>;
  /** How much of the secret is known. A guess earns what it adds to this. */
  progress(state: State): number;
  /** How many more mistakes a win could have afforded, plus one. */
  margin(state: State): number;
  /** How many lives or guesses the program gives. It alone counts them down. */
  readonly allowance: number;
  /** For each of the moves, whether the program took one of those for it. */
  costs(state: State, moves: readonly string[]): boolean[];
  /** Whether the state shows a hint that asking again would only repeat. */
  showsHint(state: State): boolean;
}

/** The program printed something that its module does not know. */
export class UnreadableOutputError extends Error {}

/** A player's text as a single line, with nothing in it that a terminal would act on. */
export function singleLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
}

/** Undoes what keyboards do to letters: capitals, accents, full width and invisible marks. */
export function plainLetters(text: string): string {
  return deburr(text.normalize("NFKC").replace(/[\p{Cf}\p{Variation_Selector}]/gu, ""))
    .toLowerCase()
    .trim();
}

/** The explanation in a turn that changed nothing: every line but the prompts. */
export function explanation(output: string): string {
  const lines = output.split("\n").filter((line) => line && !line.endsWith("?"));
  if (lines.length === 0) throw new UnreadableOutputError("The program printed only a prompt.");
  return lines.join(" ");
}
