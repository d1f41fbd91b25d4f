/** The files that `armcade play wordmind` needs, for the arguments that it was given. */

import { parseArgs } from "node:util";
import { readNamedFile } from "../../core/files.js";
import { ENGLISH, LANGUAGES } from "../../core/languages.js";
import { MiB } from "../../emulator/limits.js";
import type { Playable } from "../play/game.js";
import { ALPHABET, ANSWERS, LENGTHS, MORE, USUAL_LENGTH, wordsFor } from "./launch.js";

const LIST_MAX = 2 * MiB;
const [FLAG, VALUE] = [{ type: "boolean" }, { type: "string" }] as const;

/** With no list named, it plays the bot's own words. */
export function wordmindInTerminal(args: readonly string[]): Playable {
  const { values, positionals } = parseArgs({
    args: [...args],
    options: {
      hard: FLAG,
      any: FLAG,
      review: FLAG,
      word: VALUE,
      alphabet: VALUE,
      language: VALUE,
      length: VALUE,
    },
    allowPositionals: true,
  });
  const {
    word,
    alphabet,
    language = ENGLISH,
    length = word?.length ?? USUAL_LENGTH,
    ...flags
  } = values;
  if (!LANGUAGES.includes(language))
    throw new Error(`There are words only for ${LANGUAGES.join(", ")}.`);
  if (!LENGTHS.includes(Number(length))) throw new Error("A word has 4 to 7 letters.");
  if (positionals.length > 2)
    throw new Error("Name the answers, and at most one list of more guesses.");
  const { program } = wordsFor(language, Number(length));
  const files = new Map(program.files);
  const named = { [ANSWERS]: positionals[0], [MORE]: positionals[1], [ALPHABET]: alphabet };
  for (const [name, path] of Object.entries(named))
    if (path) files.set(name, readNamedFile(path, LIST_MAX));
  const lists =
    positionals.length > 0
      ? [ANSWERS, MORE].slice(0, positionals.length)
      : [ANSWERS, files.has(MORE) ? MORE : "--any"];
  const argv = [
    "wordmind",
    ...Object.keys(flags).map((flag) => `--${flag}`),
    ...(word ? ["--word", word] : []),
    ...(files.has(ALPHABET) ? ["--alphabet", ALPHABET] : []),
    ...lists,
  ];
  return { program: { ...program, files }, argv };
}
