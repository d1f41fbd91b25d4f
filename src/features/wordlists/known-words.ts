/** The words that the bot may repeat in a game. Only its own language vouches for one. */

import { groupBy } from "es-toolkit/array";
import { memoize } from "es-toolkit/function";
import { ENGLISH, LANGUAGES } from "../../core/languages.js";
import { plainLetters } from "../../core/text.js";
import { readShipped } from "../../shipped.js";
import { sameLetter } from "./alphabet.js";
import { lettersOf, withoutAccents } from "./entry.js";
import { shippedWords, THEMES } from "./shipped.js";
import { isInVocabulary } from "./vocabulary.js";

const keyOf = (entry: string): string => plainLetters(lettersOf(entry));

const byKey = memoize((language: string) => {
  const themes =
    language === ENGLISH ? THEMES.map((theme) => readShipped(`words/${theme}.txt`)) : [];
  const lists = LANGUAGES.includes(language) ? [shippedWords(language), ...themes] : [];
  return new Map(Object.entries(groupBy(lists.join("\n").toLowerCase().split("\n"), keyOf)));
});

/** The entry that the guess means, as its list spells it. None of the guesser's own marks are kept. */
export function knownSpelling(guess: string, language: string): string | undefined {
  const entries = byKey(language).get(keyOf(guess)) ?? [];
  const isSame = (entry: string): boolean =>
    sameLetter(language).compare(lettersOf(entry), lettersOf(guess)) === 0;
  const listed = entries.includes(guess) ? guess : entries.find(isSame);
  return (
    listed ??
    (isInVocabulary(lettersOf(guess), language) ? withoutAccents(lettersOf(guess)) : undefined)
  );
}
