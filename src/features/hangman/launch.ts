/** Which words a game of Hangman is dealt from. */

import { partition } from "es-toolkit/array";
import { memoize } from "es-toolkit/function";
import { sum } from "es-toolkit/math";
import { deburr } from "es-toolkit/string";
import { z } from "zod";
import type { Caller, Installation } from "../../core/arcade.js";
import { ENGLISH, LANGUAGES } from "../../core/languages.js";
import { onceEach } from "../../core/once-each.js";
import { Refusal } from "../../core/refusal.js";
import type { PackedProgram } from "../../emulator/program.js";
import { readShipped } from "../../shipped.js";
import type { Launch } from "../play/game.js";
import { lettersOf, scriptOf, tidyEntry } from "../wordlists/entry.js";
import { SERVER_THEME, STANDARD_THEME, shippedWords, THEMES } from "../wordlists/shipped.js";
import { aboutOf, argvOf, hangmanProgram, programOnList } from "./program.js";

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

const themeProgram = memoize((theme: string) =>
  hangmanProgram(readShipped(`words/${theme}.txt`).toString(), ENGLISH),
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

const inOtherLanguage = memoize((language: string) =>
  packShipped(shippedWords(language), language),
);

const fromDictionary = onceEach(
  ({ dictionary, hasShippedDictionary }: Installation): StandardPrograms => {
    if (hasShippedDictionary) return packShipped(dictionary, ENGLISH);
    const whole = hangmanProgram(dictionary, ENGLISH);
    return { whole, byDefault: whole };
  },
);

export function standardPrograms(installation: Installation, language = ENGLISH): StandardPrograms {
  return language !== ENGLISH && LANGUAGES.includes(language)
    ? inOtherLanguage(language)
    : fromDictionary(installation);
}

export function hangmanPrograms(installation: Installation): PackedProgram[] {
  const standard = LANGUAGES.map((language) => standardPrograms(installation, language));
  return [
    ...standard.flatMap(({ whole, byDefault }) => [whole, byDefault]),
    ...THEMES.map((theme) => themeProgram(theme)),
  ];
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
  caller: Caller,
  chosen: HangmanOptions,
): Promise<Launch<HangmanOptions>> {
  const { arcade, settings } = caller;
  const { language, length } = chosen;
  const theme = tidyEntry(chosen.theme ?? SERVER_THEME, ENGLISH);
  const standard = (): Launch<HangmanOptions> => {
    const programs = standardPrograms(arcade.installation, language ?? settings.language);
    const program = length === undefined ? programs.byDefault : programs.whole;
    return launchOn(program, { ...chosen, theme: chosen.theme && theme });
  };
  if (theme === STANDARD_THEME) return standard();
  const program = THEMES.includes(theme) ? themeProgram(theme) : await programOnList(caller, theme);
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
