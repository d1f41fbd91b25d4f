import type { z } from "zod";
import type { PackedProgram } from "../../emulator/program.js";
import type { Shelf } from "../cartridges/shelf.js";
import type { Reading } from "./output.js";

/** The two lines that our programs take as commands, not as guesses. */
export const GIVE_UP = "!";
export const HINT = "?";

export const isGuess = (move: string): boolean => move !== HINT && move !== GIVE_UP;

/** What the operator has installed. */
export interface Installation {
  /** The standard words for English, one a line. */
  readonly dictionary: string;
  /** The dictionary is the one that comes with Armcade, and not the operator's own. */
  readonly hasShippedDictionary?: boolean;
  readonly shelf: Shelf;
  /** Servers may have cartridges of their own. */
  readonly takesUploads: boolean;
  /** The operator allows assembling users' source. The workers do so only if the host can. */
  readonly wantsLab?: boolean;
  /** The most bytes that one server may store in uploads, word lists and running cartridges. */
  readonly quota: number;
  /** Anyone may debug any cartridge, as in the playground. */
  readonly debugsAll?: boolean;
}

/** What a server or DM brings to the games that start in it. */
export interface Venue {
  readonly language: string;
  /** Hangman, packed with the venue's word list of that name, if it has one. */
  programOnList(name: string): Promise<PackedProgram | undefined>;
}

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
  /** How many entries the word list has, for a game that has one. */
  readonly listSize?: number;
}

/** What is stored for one kind of game, and what it may be sent. */
export interface Game<State = unknown, Options = unknown> {
  readonly kind: "built-in" | "cartridge";
  /** Stored keys and controls hold this, so it never changes. */
  readonly name: string;
  /** The command that starts the game, as in `/hangman`. */
  readonly command: string;
  readonly stateSchema: z.ZodType<State>;
  readonly optionsSchema: z.ZodType<Options>;
  /** Turns what a player typed into a line for the program. */
  toLine(text: string, options?: Options): string;
}

/** One of our own programs: it has a secret, takes the two commands, and exits with 0 for a win. */
export interface BuiltInGame<State = unknown, Options = unknown> extends Game<State, Options> {
  readonly kind: "built-in";
  /** The programs that are always available for this game. */
  programs(installation: Installation): PackedProgram[];
  launch(installation: Installation, options: Options, venue: Venue): Promise<Launch<Options>>;
  launchDaily(installation: Installation, language: string): Launch<Options>;
  launchChallenge(secret: string, language: string): Launch<Options>;
  read(before: State | null, output: Buffer): Reading<State>;
  /** The sentences that the program prints for players, by name, so that they can be translated. */
  readonly sayings: Readonly<Record<string, RegExp>>;
  /** Null until the program has revealed it. */
  secret(state: State): string | null;
  /** Whether the line is an entry of the program's own word list. */
  isListed(program: PackedProgram, line: string): boolean;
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
