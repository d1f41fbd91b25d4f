import { deburr } from "es-toolkit/string";

/** A player's text as a single line, with nothing in it that a terminal would act on. */
export function singleLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
}

/** Cuts between characters, and marks the cut. */
export function shortened(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** Converts full-width characters to normal ones, and removes invisible characters. */
export function withoutKeyboardTricks(text: string): string {
  return text.normalize("NFKC").replace(/[\p{Cf}\p{Variation_Selector}]/gu, "");
}

/** Like `withoutKeyboardTricks`, and also lowercases and strips accents. */
export function plainLetters(text: string): string {
  return deburr(withoutKeyboardTricks(text)).toLowerCase().trim();
}

/** A narrow screen moves it to the next line whole. */
export const unbroken = (text: string): string => text.replaceAll(" ", "\u00a0");

export const spaced = (letters: string): string => [...letters].join(" ");

/** A name that is safe for a file on any system. */
export const safeFileName = (name: string): string =>
  name.replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "");
