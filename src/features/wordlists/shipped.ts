/** The word lists that come with Armcade. */

import { memoize } from "es-toolkit/function";
import { ENGLISH } from "../../core/languages.js";
import { readShipped } from "../../shipped.js";

export const STANDARD_THEME = "standard";

/** The server's list that has no name. */
export const SERVER_THEME = "server";

/** These are in English. */
export const THEMES: readonly string[] = [
  "animals",
  "computing",
  "countries",
  "films",
  "food",
  "home",
  "music",
  "nature",
  "science",
  "sports",
];

/** The standard words, one a line. */
export const shippedWords: (language: string) => string = memoize((language: string) =>
  readShipped(language === ENGLISH ? "dictionary.txt" : `languages/${language}.txt`)
    .toString()
    .toLocaleLowerCase(language),
);
