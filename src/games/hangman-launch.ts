/** Which words a game of Hangman is dealt from. */
import { z } from "zod";
import { DEFAULT_LIMITS } from "../emulator/limits.js";
import { type PackedProgram, packProgram } from "../emulator/program.js";
import type { Catalog, Launch, Missing, OnServerWords } from "./game.js";
import { readShipped } from "./shipped.js";

export const DICTIONARY = "dictionary.txt";
export const STANDARD_THEME = "standard";
export const SERVER_THEME = "server";
export const THEMES = [
  "animals",
  "computing",
  "countries",
  "food",
  "home",
  "music",
  "nature",
  "science",
  "sports",
] as const;

export const hangmanOptionsSchema = z.object({
  length: z.number().optional(),
  /** With none, the server's own words if it has any, and else the standard ones. */
  theme: z.string().optional(),
  evil: z.boolean().optional(),
});
export type HangmanOptions = z.infer<typeof hangmanOptionsSchema>;

/** An evil guess reads the dictionary three times, and a dictionary may be megabytes long. */
const LIMITS = { ...DEFAULT_LIMITS, instructions: 2_000_000_000 };
const NEWLINE = 10;

/** @param words one a line */
export function hangmanProgram(words: string): PackedProgram {
  const files = new Map([[DICTIONARY, Buffer.from(words)]]);
  return packProgram(readShipped("asm/bin/hangman"), files, LIMITS);
}

const packed = new WeakMap<Catalog, ReadonlyMap<string, PackedProgram>>();

/** By theme, packed once for each catalog. */
export function hangmanPrograms(catalog: Catalog): ReadonlyMap<string, PackedProgram> {
  const programs =
    packed.get(catalog) ??
    new Map([
      [STANDARD_THEME, hangmanProgram(catalog.dictionary)],
      ...THEMES.map(
        (theme) => [theme, hangmanProgram(readShipped(`words/${theme}.txt`).toString())] as const,
      ),
    ]);
  packed.set(catalog, programs);
  return programs;
}

export function standardProgram(catalog: Catalog): PackedProgram {
  return hangmanPrograms(catalog).get(STANDARD_THEME) as PackedProgram;
}

/** How many of the words have this length, unless all do. It makes no strings of a long list. */
function narrowedTo({ files }: PackedProgram, length: number): number | undefined {
  const words = files.get(DICTIONARY) ?? new Uint8Array();
  let [fitting, all, start] = [0, 0, 0];
  for (let end = words.indexOf(NEWLINE); end >= 0; end = words.indexOf(NEWLINE, start)) {
    if (end - start === length) fitting++;
    all++;
    start = end + 1;
  }
  return fitting < all ? fitting : undefined;
}

export function launchOn(program: PackedProgram, options: HangmanOptions): Launch<HangmanOptions> {
  const argv = options.evil ? ["hangman", "--evil"] : ["hangman"];
  return { program, argv, opening: `${options.length ?? 0}\n`, options };
}

export async function launchHangman(
  catalog: Catalog,
  options: HangmanOptions,
  onServerWords: OnServerWords,
): Promise<Launch<HangmanOptions> | Missing> {
  const { theme = SERVER_THEME, length } = options;
  const program =
    theme === SERVER_THEME
      ? await onServerWords(hangmanProgram)
      : hangmanPrograms(catalog).get(theme);
  if (!program && options.theme === SERVER_THEME) return { missing: "server words" };
  if (!program || theme === STANDARD_THEME) return launchOn(standardProgram(catalog), options);
  const launch = launchOn(program, { ...options, theme });
  return length ? { ...launch, narrowedTo: narrowedTo(program, length) } : launch;
}
