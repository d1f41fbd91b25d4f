/** Which words a game of Hangman is dealt from. */

import { partition } from "es-toolkit/array";
import { memoize, once } from "es-toolkit/function";
import { sum } from "es-toolkit/math";
import { deburr } from "es-toolkit/string";
import { z } from "zod";
import { ENGLISH, LANGUAGES } from "../../core/languages.js";
import { Refusal } from "../../core/refusal.js";
import type { PackedProgram } from "../../emulator/program.js";
import { readShipped } from "../../shipped.js";
import type { Installation, Launch, Venue } from "../play/game.js";
import { lettersOf, scriptOf, tidyEntry } from "../wordlists/entry.js";
import { aboutOf, argvOf, hangmanProgram } from "./program.js";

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

/** A shorter word is mostly luck, since a right guess uncovers so little. */
const DEFAULT_LETTERS_MIN = 5;
/** A guess then takes under a second on the native engine. */
const EVIL_COST_MAX = 75_000;

export const hangmanOptionsSchema = z.object({
  /** 0 for any. If absent, the shipped words leave out their shortest. */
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
interface StandardPrograms {
  readonly whole: PackedProgram;
  /** For a game with no length chosen. */
  readonly byDefault: PackedProgram;
}

function packShipped(words: string, language: string): StandardPrograms {
  const isLong = (line: string): boolean => lettersOf(line.trim()).length >= DEFAULT_LETTERS_MIN;
  const [long, short] = partition(words.split(/(?<=\n)/), isLong);
  return {
    whole: hangmanProgram(words, language),
    byDefault: hangmanProgram(long.join(""), language, short.join("")),
  };
}

const byLanguage = once(
  () =>
    new Map(
      LANGUAGES.filter((language) => language !== ENGLISH).map((language) => [
        language,
        packShipped(shippedWords(language), language),
      ]),
    ),
);

function packEnglish({ dictionary, hasShippedDictionary }: Installation): StandardPrograms {
  if (hasShippedDictionary) return packShipped(dictionary, ENGLISH);
  const whole = hangmanProgram(dictionary, ENGLISH);
  return { whole, byDefault: whole };
}

const byInstallation = new WeakMap<Installation, StandardPrograms>();

export function standardPrograms(installation: Installation, language = ENGLISH): StandardPrograms {
  const english = byInstallation.get(installation) ?? packEnglish(installation);
  byInstallation.set(installation, english);
  return byLanguage().get(language) ?? english;
}

export function hangmanPrograms(installation: Installation): PackedProgram[] {
  const standard = [standardPrograms(installation), ...byLanguage().values()];
  return [...standard.flatMap(({ whole, byDefault }) => [whole, byDefault]), ...byTheme().values()];
}

export function launchOn(program: PackedProgram, chosen: HangmanOptions): Launch<HangmanOptions> {
  const { language, letters, lengths } = aboutOf(program);
  const isImplied = language === ENGLISH && !chosen.language;
  return {
    program,
    argv: [...argvOf(program), ...(chosen.evil ? ["--evil"] : [])],
    opening: `${chosen.length ?? 0}\n`,
    options: { ...chosen, language: isImplied ? undefined : language, letters },
    listSize: sum(Object.values(lengths)),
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
): Promise<Launch<HangmanOptions>> {
  const { language, length } = chosen;
  const theme = tidyEntry(chosen.theme ?? SERVER_THEME, ENGLISH);
  const standard = (): Launch<HangmanOptions> => {
    const { whole, byDefault } = standardPrograms(installation, language ?? venue.language);
    return launchOn(length === undefined ? byDefault : whole, {
      ...chosen,
      theme: chosen.theme && theme,
    });
  };
  if (theme === STANDARD_THEME) return standard();
  const program = byTheme().get(theme) ?? (await venue.programOnList(theme));
  const isInLanguage = program && (!language || language === aboutOf(program).language);
  if (!isInLanguage && chosen.theme === undefined) return standard();
  if (!program)
    throw new Refusal(theme === SERVER_THEME ? "refusal-no-server-list" : "refusal-no-theme");
  if (!isInLanguage) throw new Refusal("refusal-theme-language");
  if (chosen.evil && evilCost(program, length) > EVIL_COST_MAX)
    throw new Refusal("refusal-evil-list-too-long");
  const launch = launchOn(program, { ...chosen, theme });
  return length ? { ...launch, narrowedTo: narrowedTo(program, length) } : launch;
}
