/** Whether what came of a case is what the reference gave. */

import { range } from "es-toolkit/math";
import { trimEnd, trimStart } from "es-toolkit/string";
import type { Manifest } from "../exercise/manifest.js";
import type { Outcome } from "./trial.js";
import type { Observed } from "./values.js";
import type { Verdict } from "./verdict.js";

/** Hex with no `0x`, such as `0e12`, must not be read as having an exponent. */
const DIGITS = /0x[\da-f]+|(?:\d+\.\d+|(?<![\p{L}\d.])\.\d+)(?:e[-+]?\d+)?|\d+(?:e[-+]\d+)?/u
  .source;
const TOKENS = {
  // A minus goes with the next number however it is spaced, so that spacing never matters.
  words: new RegExp(`((?:-[ \\t]{0,80})?(?:${DIGITS}))|[\\p{L}\\p{M}]+|\\S`, "giu"),
  // A minus after a value is no sign, as in `3-5`.
  numbers: new RegExp(`((?:(?<![\\d)\\]])-)?(?:${DIGITS}))`, "giu"),
};
/** Above this many digits, a number is compared as text. */
const DIGITS_MAX = 1000;

type Rules = Pick<Manifest, "compare" | "tolerance">;

/** A word, a number or a mark. Past the end of an output, it has no text. */
export interface Token {
  readonly text?: string;
  /** Its line, from 0, and its place in that. */
  readonly line: number;
  readonly column: number;
}

/** The same for equal numbers. A double cannot tell all 64-bit integers or long decimals apart. */
function exactly(text: string): string {
  const [, sign, size = ""] = /^(-?)\s*(.*)/.exec(text) ?? [];
  const decimal = /^0x/i.test(size) ? String(BigInt(size)) : size;
  const [, whole = "", fraction = "", power = 0] = /^(\d*)\.?(\d*)(?:e(.*))?$/i.exec(decimal) ?? [];
  const digits = trimStart(whole + fraction, "0");
  const exponent = Number(power) - fraction.length + digits.length;
  return digits ? `${sign}0.${trimEnd(digits, "0")}e${exponent}` : "0";
}

function isSameNumber(a: string, b: string, tolerance = 0): boolean {
  if (Math.max(a.length, b.length) > DIGITS_MAX) return false;
  const [x, y] = [Number(exactly(a)), Number(exactly(b))];
  if (tolerance === 0) return exactly(a) === exactly(b);
  return Number.isFinite(x) && Math.abs(x - y) <= tolerance * Math.max(1, Math.abs(x));
}

/** The first pair that differs, for `words` and `numbers`. */
export function firstMismatch(
  { compare, tolerance }: Rules,
  expected: Buffer,
  came: Buffer,
): [Token, Token] | undefined {
  const texts = [expected, came].map((bytes) => bytes.toString().normalize());
  const [wanted = [], found = []] = texts.map((text) => [
    ...text.matchAll(TOKENS[compare as keyof typeof TOKENS]),
  ]);
  const at = range(Math.max(wanted.length, found.length)).find((index) => {
    const [a, b] = [wanted[index], found[index]];
    if (a?.[0].toLowerCase() === b?.[0].toLowerCase()) return false;
    return !(a?.[1] && b?.[1] && isSameNumber(a[1], b[1], tolerance));
  });
  if (at === undefined) return undefined;
  const tokenOf = (text = "", match?: RegExpExecArray): Token => {
    const lines = text.slice(0, match?.index).split("\n");
    return { text: match?.[0], line: lines.length - 1, column: [...(lines.at(-1) ?? "")].length };
  };
  return [tokenOf(texts[0], wanted[at]), tokenOf(texts[1], found[at])];
}

export const isTolerant = ({ compare }: Rules, { kind }: Observed): boolean =>
  compare !== "lines" && (kind === "output" || kind === "printed");

export function agrees(rules: Rules, expected: Observed, came: Observed): boolean {
  if (expected.bytes.equals(came.bytes)) return expected.isMissing === came.isMissing;
  return isTolerant(rules, came) && !firstMismatch(rules, expected.bytes, came.bytes);
}

export function allAgree(
  rules: Rules,
  expected: readonly Observed[],
  came: readonly Observed[],
): boolean {
  return (
    expected.length === came.length &&
    expected.every((part, index) => agrees(rules, part, came[index] as Observed))
  );
}

export function verdictOf(
  rules: Rules,
  expected: readonly Observed[],
  { parts, breach, killed, ruling }: Outcome,
): Verdict {
  if (killed) return killed.isSlow ? "slow" : "crashed";
  if (breach?.kind === "no-return") return "crashed";
  const isWrong =
    ruling?.isAccepted === false || breach?.kind === "constant" || breach?.kind === "outside";
  if (isWrong || !allAgree(rules, expected, parts)) return "wrong";
  return breach ? "convention" : "passed";
}
