/** Shows two values around the first place where they differ. */

import { isUtf8 } from "node:buffer";
import { sumBy } from "es-toolkit/math";
import { shortened } from "../../../core/text.js";
import type { Manifest } from "../exercise/manifest.js";
import { firstMismatch, isTolerant, type Token } from "./compare.js";
import {
  charactersOf,
  codeOf,
  itemsOf,
  type Observed,
  showCharacter,
  showItems,
  showObserved,
  showText,
} from "./values.js";
import type { Failure, Part } from "./verdict.js";

const LINES_BEFORE = 2;
const LINES_AFTER = 1;
/** Of a line or an array. Four such lines fit what a verdict shows. */
const WIDTH = 120;
const CUT = "…";
const WORD_MAX = 40;

interface Contrast extends Pick<Failure, "line" | "unseen" | "words"> {
  readonly expected: Part;
  readonly came: Part;
}

function firstDifference(a: readonly string[], b: readonly string[]): number {
  return [...a, undefined].findIndex((item, index) => item !== b[index]);
}

/** The items that fit, with that one among them. Two lists that agree before it begin at the same item. */
function excerpt(items: readonly string[], at: number, gap = 0): string[] {
  const fits = (from: number, to: number, room: number): boolean =>
    sumBy(items.slice(from, to), ({ length }) => length + gap) <= room;
  let from = at;
  while (from > 0 && fits(from - 1, at, WIDTH * 0.75)) from--;
  let to = at + 1;
  while (to < items.length && fits(from, to + 1, WIDTH)) to++;
  const [head, tail] = [from > 0 ? [CUT] : [], to < items.length ? [CUT] : []];
  return [...head, ...items.slice(from, to), ...tail];
}

const linesIn = ({ bytes }: Observed): string[] => bytes.toString("latin1").split("\n");

function around(observed: Observed, { line: at, column }: Token): Part {
  const first = Math.max(0, at - LINES_BEFORE);
  const lines = linesIn(observed)
    .slice(first, at + 1 + LINES_AFTER)
    .map((line, index) =>
      excerpt(charactersOf(line).map(showCharacter), first + index === at ? column : 0).join(""),
    );
  return { kind: observed.kind, name: observed.name, text: lines.join("\n") };
}

function contrastWords(rules: Manifest, expected: Observed, came: Observed): Contrast {
  const [right, wrong] = firstMismatch(rules, expected.bytes, came.bytes) as [Token, Token];
  const shown = ({ text }: Token): string | undefined =>
    text && shortened(showText(Buffer.from(text)), WORD_MAX);
  return {
    expected: around(expected, right),
    came: around(came, wrong),
    line: wrong.line + 1,
    words: { expected: shown(right), came: shown(wrong) },
  };
}

function contrastLines(expected: Observed, came: Observed): Contrast {
  const [wanted, printed] = [linesIn(expected), linesIn(came)];
  const line = Math.max(0, firstDifference(wanted, printed));
  const [right = [], wrong = []] = [wanted, printed].map((lines) =>
    charactersOf(lines[line] ?? ""),
  );
  const column = Math.max(0, firstDifference(right, wrong));
  const pair = [right[column], wrong[column]];
  const isPlain = pair.every((character = " ") => /^[ -~]$/.test(character));
  const [ofExpected, ofCame] = pair.map((character) => character && codeOf(character));
  return {
    expected: around(expected, { line, column }),
    came: { ...around(came, { line, column }), ...(came.kind === "calls" && { index: line }) },
    line: line + 1,
    unseen: isPlain ? undefined : { column: column + 1, expected: ofExpected, came: ofCame },
  };
}

function contrastItems(expected: Observed, came: Observed): Contrast {
  const { kind, name, type = "bytes" } = came;
  const [wanted = [], held = []] = [expected, came].map(({ bytes }) => itemsOf(type, bytes));
  const index = Math.max(0, firstDifference(wanted, held));
  const aroundIndex = (items: readonly string[], { bytes }: Observed): Part => ({
    kind,
    name,
    text: showItems(type, excerpt(items, index, type === "string" ? 0 : ", ".length), bytes),
  });
  return { expected: aroundIndex(wanted, expected), came: { ...aroundIndex(held, came), index } };
}

/** @param came must differ from `expected` */
export function contrast(rules: Manifest, expected: Observed, came: Observed): Contrast {
  if (isTolerant(rules, came)) return contrastWords(rules, expected, came);
  const isBinary = came.kind === "file" && (!isUtf8(expected.bytes) || expected.bytes.includes(0));
  if (came.kind === "argument" || isBinary) return contrastItems(expected, came);
  if (came.kind !== "result" && came.kind !== "status") return contrastLines(expected, came);
  return { expected: showObserved(expected), came: showObserved(came) };
}
