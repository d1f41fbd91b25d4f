import { plainLetters } from "../core/text.js";
import { withFallback } from "../store/timeout.js";
import type { Choice, Typing } from "./command.js";

/** Suggestions cannot be deferred, so a slow store must not take their three seconds. */
const WAIT_MS = 1500;

/** The choices that contain the typed text, with an exact match first. */
export function matching(choices: readonly Choice[], typed: string): Choice[] {
  const wanted = plainLetters(typed);
  return choices
    .filter(({ name, value }) => plainLetters(`${name} ${value}`).includes(wanted))
    .sort((a, b) => Number(b.value === wanted) - Number(a.value === wanted));
}

/** The store's result, or an empty list after a failure or a timeout. */
export function inTime<Item>(
  { arcade }: Typing,
  reading: Promise<readonly Item[]>,
): Promise<readonly Item[]> {
  const orNothing = reading.catch((err) => {
    arcade.log.warn({ err }, "Suggestions could not be read");
    return [];
  });
  return withFallback(WAIT_MS, orNothing, () => []);
}
