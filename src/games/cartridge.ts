import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import type { Cartridge } from "./cartridge-folder.js";
import { type Catalog, type Game, singleLine } from "./game.js";
import { BLANK_SCREEN, paint, screenSchema } from "./screen.js";

const stateSchema = z.object({ screen: screenSchema, score: z.int().nullable() });
export type CartridgeState = z.infer<typeof stateSchema>;

/** A player gives the name. The rest is kept from the manifest, which may change or go. */
const optionsSchema = z.object({
  name: z.string(),
  title: z.string().optional(),
  scores: z.boolean().optional(),
});
export type CartridgeOptions = z.infer<typeof optionsSchema>;

/** Anyone's program: a terminal, with no commands and no exit status to go by. */
export interface CartridgeGame extends Game<CartridgeState, CartridgeOptions> {
  readonly kind: "cartridge";
  read(before: CartridgeState | null, output: Buffer, line: string): Promise<CartridgeState>;
}

const SCORE = /^ {0,80}Score: {0,80}(-?\d{1,15}) {0,80}$/gm;

async function read(
  before: CartridgeState | null,
  output: Buffer,
  line: string,
): Promise<CartridgeState> {
  // A terminal echoes what is typed.
  const echo = Buffer.from(before ? `${line}\n` : "");
  const screen = await paint(before?.screen ?? BLANK_SCREEN, Buffer.concat([echo, output]));
  const text = stripVTControlCharacters(output.toString()).replaceAll("\0", "");
  const score = [...text.matchAll(SCORE)].at(-1)?.[1];
  return { screen, score: score === undefined ? null : Number(score) };
}

/** By its folder's name, or else by that or its title in any case. */
export function findCartridge({ cartridges }: Catalog, name: string): Cartridge | undefined {
  const wanted = name.trim().toLowerCase();
  return (
    cartridges.find((each) => each.name === name) ??
    cartridges.find((each) => [each.name, each.title].some((text) => text.toLowerCase() === wanted))
  );
}

/** Every cartridge is this one game. A state's score is the one that its turn reported. */
export const cartridge: CartridgeGame = {
  kind: "cartridge",
  name: "cartridge",
  stateSchema,
  optionsSchema,
  programs: ({ cartridges }) => cartridges.map(({ program }) => program),
  async launch(catalog, options) {
    const found = findCartridge(catalog, options.name);
    if (!found) return { missing: "cartridge" };
    const { name, title, argv, scores, program } = found;
    return { program, argv, opening: "", options: { name, title, scores } };
  },
  // A program that repeats its input must not seem to report a score.
  toLine: (text) => singleLine(text).replaceAll("Score:", "score:"),
  read,
};
