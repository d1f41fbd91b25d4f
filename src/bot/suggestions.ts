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

/** What the store gives in time, or else nothing. */
export function inTime<Item>(
  { arcade }: Typing,
  reading: Promise<readonly Item[]>,
): Promise<readonly Item[]> {
  const orNothing = reading.catch((err) => {
    arcade.log.warn({ err }, "Suggestions could not be read");
    return [];
  });
  return within(WAIT_MS, orNothing, () => []);
}

export async function serverListChoices(typing: Typing): Promise<Choice[]> {
  const names = await inTime(typing, readListNames(typing.arcade.store, typing.venue));
  return names.map((name) => ({ name, value: name }));
}
