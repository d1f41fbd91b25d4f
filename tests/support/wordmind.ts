import { readFileSync } from "node:fs";

export const WORDMIND = readFileSync("asm/bin/wordmind");

/** A scorer that counts letters, where the program searches for them. */
export function marksOf(guess, secret) {
  const spare = {};
  for (const [at, letter] of [...secret].entries())
    if (guess[at] !== letter) spare[letter] = (spare[letter] ?? 0) + 1;
  const marks = [...guess].map((letter, at) =>
    letter === secret[at] ? "G" : spare[letter]-- > 0 ? "Y" : "-",
  );
  return marks.join("");
}

/**
 * Plays each secret by its hints, and returns how many guesses each took: 7 for a loss.
 * A hint depends only on the marks so far, so each is asked for once.
 * @param hintAfter gives the hint against a secret, after these guesses
 */
export async function followHints(secrets, hintAfter) {
  const hints = new Map();
  const taken = [];
  for (const secret of secrets) {
    const guesses = [];
    while (guesses.at(-1) !== secret && guesses.length < 6) {
      const key = guesses.map((guess) => marksOf(guess, secret)).join();
      if (!hints.has(key)) hints.set(key, await hintAfter(secret, guesses));
      guesses.push(hints.get(key));
    }
    taken.push(guesses.at(-1) === secret ? guesses.length : 7);
  }
  return taken;
}
