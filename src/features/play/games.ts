import type { PackedProgram } from "../../emulator/program.js";
import { type CartridgeGame, cartridge } from "../cartridges/game.js";
import { hangman } from "../hangman/game.js";
import { mastermind } from "../mastermind/game.js";
import type { BuiltInGame, Installation } from "./game.js";

export type AnyGame = BuiltInGame | CartridgeGame;

export const BUILT_IN_GAMES: readonly BuiltInGame[] = [hangman, mastermind];

/** A channel has room for one game of each of these. */
export const GAMES: readonly AnyGame[] = [...BUILT_IN_GAMES, cartridge];

export function programsOf(installation: Installation): PackedProgram[] {
  return BUILT_IN_GAMES.flatMap((game) => game.programs(installation));
}
