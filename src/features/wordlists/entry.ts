/** What Hangman can play as a secret. asm/hangman/entry.s has the same marks and limits. */
import { deburr } from "es-toolkit/string";
import { singleLine, withoutKeyboardTricks } from "../../core/text.js";

export const LETTERS_MIN = 2;
export const ENTRY_MAX = 60;

const MARKS = /[ -@[-^{-~¡-¿×‐-‧₠-₿]/g;

export interface Script {
  /** Matches text that holds only this script's letters. */
  readonly only: RegExp;
  /** The letters that the script's languages share, in order of priority for a button. */
  readonly basic: string;
  /** The first and last lowercase letter that a keyboard for this script may type. */
  readonly typed: readonly [number, number];
}

export const LATIN: Script = {
  only: /^[a-z\u00df-\u00f6\u00f8-\u02af\u1e00-\u1eff]+$/,
  basic: "abcdefghiklmnoprstuyjqvwxz",
  typed: [0xdf, 0x17e],
};

const SCRIPTS: readonly Script[] = [
  LATIN,
  {
    only: /^[\u0430-\u0481\u048a-\u052f]+$/,
    basic: "оаеинтрслвкпмудябзгчыьйшжхюцщфэъ",
    typed: [0x430, 0x45f],
  },
  {
    only: /^[\u0390-\u03ce\u1f00-\u1ff7]+$/,
    basic: "αοιετσνηυρπκμλωδγχθφβξζψ",
    typed: [0x3ac, 0x3ce],
  },
];

/** Lowercases, and normalizes spaces, apostrophes and hyphens. Accents stay. */
export function tidyEntry(text: string, language: string): string {
  return withoutKeyboardTricks(singleLine(text).replace(/[`´‘’ʻʼ]/g, "'"))
    .toLocaleLowerCase(language)
    .normalize()
    .replace(/\p{M}/gu, "")
    .replace(/[‐‒―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Ñ and й stay, since they are letters of their own: a cono is only a cone. */
export const withoutAccents = (text: string): string =>
  text.replaceAll("ё", "е").replace(/[^ -~ñа-я\n]+/g, deburr);

/** A letter such as ß, whose capital is two letters, stays as it is. */
export function capitalOf(letter: string, language: string): string {
  const capital = letter.toLocaleUpperCase(language);
  return capital.length === 1 ? capital : letter;
}

/** Without the spaces, digits and punctuation, which show from the start. */
export function lettersOf(entry: string): string {
  return entry.replace(MARKS, "");
}

/** Undefined for letters of several scripts, or of one that Hangman does not play. */
export function scriptOf(letters: string): Script | undefined {
  return SCRIPTS.find(({ only }) => only.test(letters));
}
