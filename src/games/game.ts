import { deburr } from "es-toolkit/string";
import type { z } from "zod";
import type { PackedProgram } from "../emulator/program.js";

/** The two lines that our programs take as commands, not as guesses. */
export const GIVE_UP = "!";
export const HINT = "?";

/** A turn's output is a new state, or the program's explanation of why nothing changed. */
export type Reading<State> = { readonly state: State } | { readonly refusal: string };

export interface Game<State = unknown> {
  /** Stored keys and controls hold this, so it never changes. */
  readonly name: string;
  readonly title: string;
  readonly stateSchema: z.ZodType<State>;
  /** Absent if the program is free-form, with no commands and no exit status to go by. */
  readonly contest?: Contest<State>;
  /** Turns what a player typed into a line for the program. */
  toLine(text: string): string;
  read(
    before: State | null,
    output: Buffer,
    line: string,
  ): Reading<State> | Promise<Reading<State>>;
  /** The score that a free-form program has reported. */
  score?(state: State): number | null;
}

/** What points and rankings need to know of a game that is won or lost. */
export interface Contest<State> {
  /** How much of the secret is known. A guess earns what it adds to this. */
  progress(state: State): number;
  /** How many more mistakes a win could have afforded, plus one. */
  margin(state: State): number;
  /** Whether the state shows a hint that asking again would only repeat. */
  showsHint(state: State): boolean;
}

/** How to start one game. */
export interface Launch {
  readonly program: PackedProgram;
  readonly argv: readonly string[];
  /** Typed before the first board, as Hangman's length is. */
  readonly opening: string;
  /** What was chosen, for the board's title and for playing again. */
  readonly options: Readonly<Record<string, string>>;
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
