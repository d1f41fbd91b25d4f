import { Locale } from "discord.js";
import { inEnglish, translatorFor } from "../core/wording/translate.js";

/** A command's or an option's description, in each of Discord's locales that has a catalog. */
export function described(id: string): {
  description: string;
  description_localizations: Partial<Record<Locale, string>>;
} {
  const translated = Object.values(Locale).filter((locale) => translatorFor(locale) !== inEnglish);
  return {
    description: inEnglish(id),
    description_localizations: Object.fromEntries(
      translated.map((locale) => [locale, translatorFor(locale)(id)]),
    ),
  };
}
