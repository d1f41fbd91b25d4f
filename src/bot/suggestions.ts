import { plainLetters, shortened } from "../core/text.js";
import { type Listing, normalName } from "../features/cartridges/manifest.js";
import { listExercises } from "../features/lab/course/exercises.js";
import { readListNames } from "../features/wordlists/lists.js";
import { withFallback } from "../store/timeout.js";
import { CHOICE_MAX } from "./limits.js";
import type { Choice, Typing } from "./request.js";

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

export async function serverListChoices(typing: Typing): Promise<Choice[]> {
  const names = await inTime(typing, readListNames(typing.arcade.store, typing.venue));
  return names.map((name) => ({ name, value: name }));
}

export async function suggestExercises(typing: Typing, list = listExercises): Promise<Choice[]> {
  const exercises = await inTime(typing, list(typing.arcade.store, typing.venue));
  return matching(
    exercises.map(({ name, title }) => ({ name: `${name}: ${title}`, value: name })),
    typing.typed,
  );
}

export async function suggestCartridges(
  typing: Typing,
  cartridges: Promise<readonly Listing[]>,
): Promise<Choice[]> {
  const choices = (await inTime(typing, cartridges)).map(({ name, title, description }) => {
    const label = normalName(title) === normalName(name) ? title : `${title} (${name})`;
    return {
      name: shortened(description ? `${label}: ${description}` : label, CHOICE_MAX),
      value: name,
    };
  });
  return matching(choices, typing.typed);
}
