import type { APIApplicationCommandOptionChoice } from "discord.js";
import { memoize, once } from "es-toolkit/function";
import { isLanguageCode, LANGUAGES } from "../languages.js";
import { capitalize } from "./escape.js";

const namesIn = memoize((reader: string) => new Intl.DisplayNames(reader, { type: "language" }));

export function languageName(language: string, reader: string): string {
  return capitalize(namesIn(reader).of(language) ?? language);
}

export function languageChoice(
  language: string,
  reader: string,
): APIApplicationCommandOptionChoice<string> {
  return { name: `${language}: ${languageName(language, reader)}`, value: language };
}

/** Each language is named in that language, so that its speakers can always find it. */
export const LANGUAGE_CHOICES: APIApplicationCommandOptionChoice<string>[] = LANGUAGES.map(
  (language) => languageChoice(language, language),
);

const A_TO_Z = [..."abcdefghijklmnopqrstuvwxyz"];

/** All of ISO 639-1, the bot's own first. */
export const languageCodes: () => string[] = once(() => [
  ...new Set([
    ...LANGUAGES,
    ...A_TO_Z.flatMap((first) => A_TO_Z.map((second) => first + second)).filter(isLanguageCode),
  ]),
]);
