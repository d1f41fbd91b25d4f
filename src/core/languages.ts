import { readdirSync } from "node:fs";
import { once } from "es-toolkit/function";
import { shippedPath } from "../shipped.js";

export const ENGLISH = "en";

/** The languages that have words in `languages/`. English uses the operator's dictionary. */
export const LANGUAGES: readonly string[] = [
  ENGLISH,
  ...readdirSync(shippedPath("languages"))
    .flatMap((file) => /^([a-z]{2})\.txt$/.exec(file)?.[1] ?? [])
    .sort(),
];

const names = once(() => new Intl.DisplayNames(ENGLISH, { type: "language", fallback: "none" }));

/** Whether this is an ISO 639-1 code. A word list may be in any such language. */
export function isLanguageCode(code: string): boolean {
  return /^[a-z]{2}$/.test(code) && names().of(code) !== undefined;
}
