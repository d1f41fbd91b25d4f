/** Which solutions can be played as games. */

import type { CartridgeOptions } from "../../cartridges/options.js";

/** The exercises that can stand in for a function of our 32-bit Mastermind. */
export const MASTERMIND_FUNCTIONS = ["find_correct", "find_correct_color", "generate_key"];
/** The exercises that are whole games, each with the kind of line that its statement promises. */
export const TYPING: Readonly<Record<string, CartridgeOptions["typing"]>> = {
  mastermind: "short lines",
  hangman: "single letters",
  mastermind_freestyle: undefined,
  hangman_freestyle: "single letters",
};
export const WHOLE_GAMES: readonly string[] = Object.keys(TYPING);

export function isPlayable(exercise: string, architecture: string | undefined): boolean {
  if (WHOLE_GAMES.includes(exercise)) return true;
  return MASTERMIND_FUNCTIONS.includes(exercise) && architecture === "arm";
}
