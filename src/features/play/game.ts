import type { z } from "zod";
import type { Arcade, Caller, Installation } from "../../core/arcade.js";
import type { PackedProgram, Program } from "../../emulator/program.js";
import type { Deal } from "../../programs/deal.js";

import type { Referee } from "./referees/referee.js";

/** The two lines that our programs take as commands, not as guesses. */
export const GIVE_UP = "!";
export const HINT = "?";

export const isGuess = (move: string): boolean => move !== HINT && move !== GIVE_UP;

/** A turn's output is a new state, or the program's explanation of why nothing changed. */
export type Reading<State> = { readonly state: State } | { readonly refusal: string };

/** How to start one game. */
export interface Launch<Options = unknown> {
  readonly program: PackedProgram;
  readonly argv: readonly string[];
  /** Typed before the first board, as a word's length may be. */
  readonly opening: string;
  /** What was chosen, for the board's title and for playing again. */
  readonly options: Options;
  /** How many secrets are left, if the options narrowed a list that a player could learn. */
  readonly narrowedTo?: number;
  /** How many entries the word list has, for a game that has one. */
  readonly listSize?: number;
}

/** What is stored for one kind of game, and what it may be sent. */
export interface Game<State = unknown, Options = unknown> {
  /** Stored keys and controls hold this, so it never changes. */
  readonly name: string;
  /** The command that starts the game, with its slash. */
  readonly command: string;
  readonly stateSchema: z.ZodType<State>;
  readonly optionsSchema: z.ZodType<Options>;
  /** Turns what a player typed into a line for the program. */
  toLine(text: string, options?: Options): string;
}

/** One of our own programs: it has a secret, takes the two commands, and exits with 0 for a win. */
export interface BuiltInGame<State = unknown, Options = unknown> extends Game<State, Options> {
  readonly kind: "built-in";
  /** How `armcade play` starts the game, by each name that it goes by there. */
  readonly inTerminal: Readonly<
    Record<string, (args: readonly string[], dictionary?: string) => Playable>
  >;
  /** The programs that are always available for this game. */
  programs(installation: Installation): PackedProgram[];
  launch(caller: Caller, options: Options): Promise<Launch<Options>>;
  launchDaily(installation: Installation, language: string): Launch<Options>;
  launchChallenge(secret: string, language: string): Launch<Options>;
  /** For a game whose program can review its guesses. By default, that is the program that dealt it. */
  launchReview?(finished: { deal: Deal; state: State; options: Options }): {
    readonly argv: readonly string[];
    readonly program?: PackedProgram;
  };
  read(before: State | null, output: string): Reading<State>;
  /** The sentences that the program prints for players, by name, so that they can be translated. */
  readonly sayings: Readonly<Record<string, RegExp>>;
  /** Null until the program has revealed it. */
  secret(state: State): string | null;
  /** Whether the line is an entry of the program's own word list. */
  isListed?(program: PackedProgram, line: string): boolean;
  /** How much of the secret is known. A guess earns what it adds to this. */
  progress(state: State): number;
  /** How many more mistakes a win could have afforded, plus one. */
  margin(state: State): number;
  /** How many lives or guesses the program gives. Only the program counts them down. */
  allowance(state: State): number;
  /** For each move, whether it cost a life or a guess. */
  costs(state: State, moves: readonly string[]): boolean[];
  /** Whether the state shows a hint that asking again would only repeat. */
  showsHint(state: State): boolean;
}

export interface Playable {
  readonly program: Program;
  readonly argv: readonly string[];
}

/**
 * Anyone's program, shown as a terminal. It has no commands and no exit status to go by, and its
 * turns run in a worker and may be long.
 */
export interface TerminalGame<State = unknown, Options = unknown> extends Game<State, Options> {
  readonly kind: "terminal";
  readonly referee: Referee;
}

export type AnyGame = BuiltInGame | TerminalGame;

/** A channel has room for one game of each of these. */
export const gamesIn = ({ games }: Pick<Arcade, "games">): readonly AnyGame[] => games as AnyGame[];

export const builtInGames = (arcade: Pick<Arcade, "games">): BuiltInGame[] =>
  gamesIn(arcade).filter((game) => game.kind === "built-in");
