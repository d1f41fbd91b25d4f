/** The words that the bot may repeat in any game: the entries of every list that comes with it. */

import { groupBy, without } from "es-toolkit/array";
import { once } from "es-toolkit/function";
import { ENGLISH, LANGUAGES } from "../../core/languages.js";
import { plainLetters } from "../../core/text.js";
import { readShipped } from "../../shipped.js";
import { sameLetter } from "./alphabet.js";
import { lettersOf } from "./entry.js";
import { THEMES } from "./shipped.js";

const keyOf = (entry: string): string => plainLetters(lettersOf(entry));

const byKey = once(() => {
  const files = [
    "dictionary.txt",
    ...THEMES.map((theme) => `words/${theme}.txt`),
    ...without(LANGUAGES, ENGLISH).map((language) => `languages/${language}.txt`),
  ];
  const entries = files.flatMap((file) =>
    readShipped(file).toString().toLowerCase().trim().split("\n"),
  );
  return new Map(Object.entries(groupBy(entries, keyOf)));
});

/** The entry that the guess means, as its list spells it. None of the guesser's own marks are kept. */
export function shippedSpelling(guess: string, language: string): string | undefined {
  const entries = byKey().get(keyOf(guess)) ?? [];
  const isSame = (entry: string): boolean =>
    sameLetter(language).compare(lettersOf(entry), lettersOf(guess)) === 0;
  return entries.includes(guess) ? guess : entries.find(isSame);
}
