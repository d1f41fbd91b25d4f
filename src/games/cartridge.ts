import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import type { PackedProgram } from "../emulator/program.js";
import { type Game, type Launch, type Reading, singleLine } from "./game.js";
import { BLANK_SCREEN, paint, screenSchema } from "./screen.js";

export interface Cartridge {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly argv: readonly string[];
  /** Whether its `Score: N` lines count. */
  readonly scores: boolean;
  readonly program: PackedProgram;
}

const stateSchema = z.object({ screen: screenSchema, score: z.int().nullable() });
export type CartridgeState = z.infer<typeof stateSchema>;

const SCORE = /^ {0,80}Score: {0,80}(-?\d{1,15}) {0,80}$/gm;

async function read(
  before: CartridgeState | null,
  output: Buffer,
  line: string,
): Promise<Reading<CartridgeState>> {
  // A terminal echoes what is typed.
  const echo = Buffer.from(before ? `${line}\n` : "");
  const screen = await paint(before?.screen ?? BLANK_SCREEN, Buffer.concat([echo, output]));
  const text = stripVTControlCharacters(output.toString()).replaceAll("\0", "");
  const score = [...text.matchAll(SCORE)].at(-1)?.[1];
  return { state: { screen, score: score === undefined ? null : Number(score) } };
}

/** Every cartridge is this one game: a terminal. A state's score is the one its turn reported. */
export const cartridge: Game<CartridgeState> = {
  name: "cartridge",
  title: "cartridge",
  stateSchema,
  // A program that repeats its input must not seem to report a score.
  toLine: (text) => singleLine(text).replaceAll("Score:", "score:"),
  read,
  score: (state) => state.score,
};

export function launchCartridge({ name, title, argv, scores, program }: Cartridge): Launch {
  return { program, argv, opening: "", options: { name, title, scores: scores ? "scores" : "" } };
}
