/** The files that `armcade play hangman` needs, for the arguments that it was given. */

import { posix } from "node:path";
import { readNamedFile } from "../../core/files.js";
import { ENGLISH, isLanguageCode, LANGUAGES } from "../../core/languages.js";
import { MiB } from "../../emulator/limits.js";
import { shippedPath } from "../../shipped.js";
import type { Playable } from "../play/game.js";
import { readDictionary } from "../wordlists/dictionary.js";
import { tidyEntry } from "../wordlists/entry.js";
import { ALPHABET, argvOf, DICTIONARY, hangmanProgram } from "./program.js";

const TAKE_A_VALUE = ["--word", "--alphabet", "--language"];

const asGuestSeesIt = (path: string): string => posix.resolve("/", path).slice(1);

export function hangmanInTerminal(args: readonly string[], dictionary?: string): Playable {
  const given = (option: string): string | undefined =>
    args.find((_, index) => args[index - 1] === option);
  const language = given("--language") ?? ENGLISH;
  const named = args.findLast(
    (arg, index) => !arg.startsWith("-") && !TAKE_A_VALUE.includes(args[index - 1] ?? ""),
  );
  if (!isLanguageCode(language)) throw new Error("--language takes a two-letter code, such as es.");
  if (!named && !LANGUAGES.includes(language))
    throw new Error(`Name a word list. There are words only for ${LANGUAGES.join(", ")}.`);
  const standard = language === ENGLISH ? dictionary : shippedPath(`languages/${language}.txt`);
  const { words, remarks } = readDictionary(named ?? standard, language);
  for (const remark of remarks) console.error(`Dictionary: ${remark}`);

  const secret = given("--word");
  const packed = hangmanProgram("", language, secret ? tidyEntry(secret, language) : words);
  const files = new Map([
    [ALPHABET, packed.files.get(ALPHABET)],
    [asGuestSeesIt(named ?? DICTIONARY), Buffer.from(words)],
  ]);
  const alphabet = given("--alphabet");
  if (alphabet) files.set(asGuestSeesIt(alphabet), readNamedFile(alphabet, MiB));
  // `--language` is turned into an alphabet here, since the program has no such option.
  const passed = args.filter((arg, index) => ![arg, args[index - 1]].includes("--language"));
  return { program: { ...packed, files }, argv: [...argvOf(packed), ...passed] };
}
