import { memoize, once } from "es-toolkit/function";
import { isLanguageCode, LANGUAGES } from "../languages.js";
import { capitalize } from "./escape.js";

const namesIn = memoize((reader: string) => new Intl.DisplayNames(reader, { type: "language" }));

export function languageName(language: string, reader: string): string {
  return capitalize(namesIn(reader).of(language) ?? language);
}

/** As a command's option offers it. */
type Named = { name: string; value: string };

export function languageChoice(language: string, reader: string): Named {
  return { name: `${language}: ${languageName(language, reader)}`, value: language };
}

/** Each language is named in that language, so that its speakers can always find it. */
export const languageChoices = (): Named[] =>
  LANGUAGES.map((language) => languageChoice(language, language));

const A_TO_Z = [..."abcdefghijklmnopqrstuvwxyz"];

/** All of ISO 639-1, the bot's own first. */
export const languageCodes: () => string[] = once(() => [
  ...new Set([
    ...LANGUAGES,
    ...A_TO_Z.flatMap((first) => A_TO_Z.map((second) => first + second)).filter(isLanguageCode),
  ]),
]);
