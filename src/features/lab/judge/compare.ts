/** Whether what came of a case is what the reference gave. */

import { range } from "es-toolkit/math";
import type { Manifest } from "../exercise/manifest.js";
import type { Outcome } from "./trial.js";
import type { Observed } from "./values.js";
import type { Verdict } from "./verdict.js";

/** A sign belongs to a number unless it follows a value, as in `3-5`. */
const NUMBER =
  /(?:(?<![\p{L}\d)\]])[-+])?(?:0x[\da-f]+|(?:\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:e[-+]?\d+)?)/u;
const TOKENS = {
  words: new RegExp(`(${NUMBER.source})|[\\p{L}\\p{M}]+|\\S`, "giu"),
  numbers: new RegExp(`(${NUMBER.source})`, "giu"),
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

function isSameNumber(a: string, b: string, tolerance = 0): boolean {
  const parse = <Value>(text: string, as: (digits: string) => Value): [boolean, Value] => [
    text.startsWith("-"),
    as(text.replace(/^[-+]/, "")),
  ];
  const isWhole = (text: string): boolean =>
    text.length < DIGITS_MAX && /^[-+]?(0x.*|\d+)$/i.test(text);
  // A double cannot tell all 64-bit integers apart.
  if (tolerance === 0 && isWhole(a) && isWhole(b)) {
    const [x, y] = [a, b]
      .map((text) => parse(text, BigInt))
      .map(([isNegative, size]) => (isNegative ? -size : size));
    return x === y;
  }
  const [x = 0, y = 0] = [a, b]
    .map((text) => parse(text, Number))
    .map(([isNegative, size]) => (isNegative ? -size : size));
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
