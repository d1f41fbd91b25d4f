/** Which words a game of Hangman is dealt from. */
import { memoize, once } from "es-toolkit/function";
import { deburr } from "es-toolkit/string";
import { z } from "zod";
import type { PackedProgram } from "../emulator/program.js";
import type { Installation, Launch, Missing, Venue } from "./game.js";
import { aboutOf, argvOf, hangmanProgram } from "./hangman-program.js";
import { ENGLISH, LANGUAGES } from "./languages.js";
import { readShipped } from "./shipped.js";
import { lettersOf, scriptOf, tidyEntry } from "./words/entry.js";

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

/** A guess then takes under a second on the native engine. */
const EVIL_COST_MAX = 75_000;

export const hangmanOptionsSchema = z.object({
  length: z.number().optional(),
  /** A theme, or a server's list. If absent, the server's default list or the standard words. */
  theme: z.string().optional(),
  evil: z.boolean().optional(),
  /** The language of the words. A running game with none is in English. */
  language: z.string().optional(),
  /** The list's alphabet, as in a `Survey`. The player does not choose this. */
  letters: z.string().optional(),
});
export type HangmanOptions = z.infer<typeof hangmanOptionsSchema>;

/** One a line. */
export const shippedWords: (language: string) => string = memoize((language: string) =>
  readShipped(`languages/${language}.txt`).toString().toLocaleLowerCase(language),
);

const byTheme = once(
  () =>
    new Map(
      THEMES.map((theme) => [
        theme,
        hangmanProgram(readShipped(`words/${theme}.txt`).toString(), ENGLISH),
      ]),
    ),
);
const byLanguage = once(
  () =>
    new Map(
      LANGUAGES.filter((language) => language !== ENGLISH).map((language) => [
        language,
        hangmanProgram(shippedWords(language), language),
      ]),
    ),
);
const byInstallation = new WeakMap<Installation, PackedProgram>();

export function standardProgram(installation: Installation, language = ENGLISH): PackedProgram {
  const english =
    byInstallation.get(installation) ?? hangmanProgram(installation.dictionary, ENGLISH);
  byInstallation.set(installation, english);
  return byLanguage().get(language) ?? english;
}

export function hangmanPrograms(installation: Installation): PackedProgram[] {
  return [standardProgram(installation), ...byLanguage().values(), ...byTheme().values()];
}

export function launchOn(program: PackedProgram, chosen: HangmanOptions): Launch<HangmanOptions> {
  const { language, letters } = aboutOf(program);
  const isImplied = language === ENGLISH && !chosen.language;
  return {
    program,
    argv: [...argvOf(program), ...(chosen.evil ? ["--evil"] : [])],
    opening: `${chosen.length ?? 0}\n`,
    options: { ...chosen, language: isImplied ? undefined : language, letters },
  };
}

/** The language's own words shape the alphabet, so that the buttons do not hint at the secret. */
export function launchOnSecret(typed: string, language: string): Launch<HangmanOptions> {
  const usual = language !== ENGLISH && LANGUAGES.includes(language) ? shippedWords(language) : "";
  // A ligature that the language lacks would be one more button, so it is spelled out.
  const secret = typed.replace(/[ßæœþ]/g, (letter) =>
    usual.includes(letter) ? letter : deburr(letter),
  );
  const script = scriptOf(lettersOf(secret));
  const isUsual = script === undefined || script === scriptOf(usual.charAt(0));
  const program = hangmanProgram("", language, isUsual ? usual + secret : secret);
  const { argv, options } = launchOn(program, {});
  return { program, argv: [...argv, "--word", secret], opening: "", options };
}

/** How many of the words have this length, unless all do. */
function narrowedTo(program: PackedProgram, length: number): number | undefined {
  const { lengths } = aboutOf(program);
  return Object.keys(lengths).length > 1 ? lengths[length] : undefined;
}

/** About how many characters an evil guess must parse. With no length, any might be drawn. */
function evilCost(program: PackedProgram, length: number | undefined): number {
  const { lengths, parsed } = aboutOf(program);
  const sizes = Object.entries(lengths).map(([each, count]) =>
    !length || Number(each) === length ? count * (Number(each) + 1) : 0,
  );
  return Math.max(...sizes) + parsed / 2;
}

export async function launchHangman(
  installation: Installation,
  chosen: HangmanOptions,
  venue: Venue,
): Promise<Launch<HangmanOptions> | Missing> {
  const { language, length } = chosen;
  const theme = tidyEntry(chosen.theme ?? SERVER_THEME, ENGLISH);
  const standard = (): Launch<HangmanOptions> =>
    launchOn(standardProgram(installation, language ?? venue.language), {
      ...chosen,
      theme: chosen.theme && theme,
    });
  if (theme === STANDARD_THEME) return standard();
  const program = byTheme().get(theme) ?? (await venue.programOnList(theme));
  const isInLanguage = program && (!language || language === aboutOf(program).language);
  if (!isInLanguage && chosen.theme === undefined) return standard();
  if (!program) return { missing: theme === SERVER_THEME ? "server words" : "theme" };
  if (!isInLanguage) return { missing: "theme in language" };
  if (chosen.evil && evilCost(program, length) > EVIL_COST_MAX) return { missing: "shorter list" };
  const launch = launchOn(program, { ...chosen, theme });
  return length ? { ...launch, narrowedTo: narrowedTo(program, length) } : launch;
}
