import type { PackedProgram } from "../emulator/program.js";
import { type Cartridge, cartridge } from "./cartridge.js";
import type { Game } from "./game.js";
import { hangman, hangmanProgram } from "./hangman.js";
import { mastermind, mastermindProgram } from "./mastermind.js";
import { readShipped } from "./shipped.js";

/** A channel has room for one game of each of these. */
export const GAMES: readonly Game[] = [hangman, mastermind, cartridge];
/** The games that are won or lost, and earn points. */
export const CONTESTS: readonly Game[] = GAMES.filter((game) => game.contest);

export const THEMES = [
  "animals",
  "computing",
  "countries",
  "food",
  "home",
  "music",
  "nature",
  "science",
  "sports",
] as const;

/** The programs that new games start on. */
export interface Catalog {
  readonly hangman: PackedProgram;
  readonly themes: ReadonlyMap<string, PackedProgram>;
  readonly mastermind: PackedProgram;
  readonly cartridges: readonly Cartridge[];
}

export function loadCatalog(dictionary: string, cartridges: readonly Cartridge[] = []): Catalog {
  const themed = (theme: string): PackedProgram =>
    hangmanProgram(readShipped(`words/${theme}.txt`).toString());
  return {
    hangman: hangmanProgram(dictionary),
    themes: new Map(THEMES.map((theme) => [theme, themed(theme)])),
    mastermind: mastermindProgram(),
    cartridges,
  };
}

export function programsOf(catalog: Catalog): PackedProgram[] {
  const cartridges = catalog.cartridges.map(({ program }) => program);
  return [catalog.hangman, catalog.mastermind, ...catalog.themes.values(), ...cartridges];
}
