/** Which solutions can be played as games. */

import type { Architecture } from "../../../emulator/arch/architecture.js";

/** The exercises that can stand in for a function of our 32-bit Mastermind. */
export const MASTERMIND_FUNCTIONS: readonly string[] = [
  "find_correct",
  "find_correct_color",
  "generate_key",
];
export const WHOLE_GAMES: readonly string[] = ["mastermind", "hangman"];

export function isPlayable(
  exercise: string,
  architecture: Architecture["name"] | undefined,
): boolean {
  return (
    WHOLE_GAMES.includes(exercise) ||
    (MASTERMIND_FUNCTIONS.includes(exercise) && architecture === "arm")
  );
}
