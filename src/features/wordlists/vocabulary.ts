/** What is a word in each language. scripts/vocabulary.ts makes the files. */

import { existsSync } from "node:fs";
import { memoize } from "es-toolkit/function";
import { readShipped, shippedPath } from "../../shipped.js";
import { withoutAccents } from "./entry.js";

const read = memoize((path: string): Buffer | undefined =>
  existsSync(shippedPath(path)) ? readShipped(path) : undefined,
);

/** The words of that many letters, one a line, with no accents. Undefined if the language has no such list. */
export function vocabularyOf(language: string, length: number): Buffer | undefined {
  return read(`vocabulary/${language}-${length}.txt`);
}

export function isInVocabulary(letters: string, language: string): boolean {
  const word = withoutAccents(letters);
  // Every line has as many letters, so a match that ends a line is that whole line.
  return !!vocabularyOf(language, word.length)?.includes(`${word}\n`);
}
