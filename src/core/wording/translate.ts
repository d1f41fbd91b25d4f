/** Every sentence that a player reads comes from a catalog in `languages/`. */
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { once } from "es-toolkit/function";
import { readShipped } from "../../shipped.js";
import { ENGLISH, LANGUAGES } from "../languages.js";

/** Fluent escapes nothing, so a user's text must come through `asText`. */
export type Values = Readonly<Record<string, FluentVariable>>;

export interface Translate {
  (id: string, values?: Values): string;
  readonly language: string;
}

function readCatalog(language: string): FluentBundle {
  // Isolating every value would put invisible marks in commands that players copy.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(readShipped(`languages/${language}.ftl`).toString()));
  return bundle;
}

function load(language: string): Translate {
  const catalog = once(() => readCatalog(language));
  const translate = (id: string, values?: Values): string => {
    const bundle = catalog();
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`languages/${language}.ftl has no message ${id}.`);
    return bundle.formatPattern(pattern, values);
  };
  return Object.assign(translate, { language });
}

export const TRANSLATORS: ReadonlyMap<string, Translate> = new Map(
  LANGUAGES.map((language) => [language, load(language)]),
);

export const inEnglish = TRANSLATORS.get(ENGLISH) as Translate;

/** @param locale a language, or one of Discord's locales such as `pt-BR` */
export function translatorFor(locale: string, otherwise = inEnglish): Translate {
  return TRANSLATORS.get(locale.split("-")[0] ?? "") ?? otherwise;
}
