import { uniq } from "es-toolkit/array";
import { plainLetters } from "../../../core/text.js";
import { GIVE_UP } from "../../play/game.js";

const MASTERMIND_LINE_MAX = 40;

/**
 * What to type into a game for a player's text. A student's whole game was judged only on the lines
 * that its statement promises, and any other could put its reading out of step for good.
 * @param exercise the one that the game's code has passed, if it is a student's
 */
export function linesFor(exercise: string | undefined, text: string): string[] {
  if (text === GIVE_UP) return [text];
  if (exercise === "mastermind")
    return [text.replace(/[^ -~]|[!?]/g, "").slice(0, MASTERMIND_LINE_MAX)];
  if (exercise !== "hangman") return [text];
  // One character a line. With no letter, a space has the program say what it wants.
  return uniq(plainLetters(text).match(/[a-z]/g) ?? [" "]);
}
