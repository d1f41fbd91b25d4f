import { once } from "es-toolkit/function";
import { TRANSLATORS } from "../../core/wording/translate.js";
import type { Headings } from "./layout.js";

const inEveryLanguage = (id: string): string[] =>
  [...TRANSLATORS.values()].flatMap((t) => t(id).split(", "));

/** A teacher's header is often not in the language of the words under it. */
export const headings: () => Headings = once(() => ({
  word: inEveryLanguage("list-word-headings"),
  clue: inEveryLanguage("list-clue-headings"),
}));
