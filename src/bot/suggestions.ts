import { readListNames } from "../arcade/modes/server-lists.js";
import { plainLetters } from "../games/game.js";
import { within } from "../store/deadline.js";
import type { Choice, Typing } from "./request.js";

/** Suggestions cannot be deferred, so a slow store must not take their three seconds. */
const WAIT_MS = 1500;

/** Those that hold what was typed, an exact value first. */
export function matching(choices: readonly Choice[], typed: string): Choice[] {
  const wanted = plainLetters(typed);
  return choices
    .filter(({ name, value }) => plainLetters(`${name} ${value}`).includes(wanted))
    .sort((a, b) => Number(b.value === wanted) - Number(a.value === wanted));
}

export async function serverListChoices({ arcade, venue }: Typing): Promise<Choice[]> {
  const reading = readListNames(arcade.store, venue).catch((err) => {
    arcade.log.warn({ err }, "A server's lists could not be suggested");
    return [];
  });
  return (await within(WAIT_MS, reading, () => [])).map((name) => ({ name, value: name }));
}
