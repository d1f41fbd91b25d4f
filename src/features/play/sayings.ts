/** What a built-in game's program says to its players. */

import { FluentNumber } from "@fluent/bundle";
import { mapValues } from "es-toolkit/object";
import { Refusal } from "../../core/refusal.js";
import { asText } from "../../core/wording/escape.js";
import type { Translate } from "../../core/wording/translate.js";
import type { BuiltInGame } from "./game.js";

/**
 * A program's own sentences in the reader's language. One that has no translation stays as it is.
 * @param escaped makes a secret or a guess safe where it will be shown
 */
export function translateSayings(
  t: Translate,
  game: BuiltInGame,
  text: string,
  escaped = asText,
): string {
  // A program writes 1296, with no comma.
  const asValue = (part: string): FluentNumber | string =>
    /^\d+$/.test(part) ? new FluentNumber(Number(part), { useGrouping: false }) : escaped(part);
  for (const [id, pattern] of Object.entries(game.sayings)) {
    const match = pattern.exec(text);
    if (!match) continue;
    const rest = text.slice(match[0].length).trim();
    const said = t(id, mapValues({ ...match.groups }, asValue));
    return rest ? `${said} ${translateSayings(t, game, rest, escaped)}` : said;
  }
  return escaped(text);
}

/** The id of a refusal that is in a program's own words. */
export const EXPLAINED = "explained";

/** For a line that the program did not take, or a game that it cannot start. */
export function explained(game: BuiltInGame, text: string): Refusal {
  return new Refusal(EXPLAINED, (t) => translateSayings(t, game, text));
}

/** The explanation in a turn that changed nothing: every line but the prompts. */
export function explanation(output: string): string {
  const lines = output.split("\n").filter((line) => line && !line.endsWith("?"));
  if (lines.length === 0) throw new Error("The program printed only a prompt.");
  return lines.join(" ");
}
