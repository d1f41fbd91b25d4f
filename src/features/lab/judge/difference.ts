/** Shows two values around the first place where they differ. */

import { sumBy } from "es-toolkit/math";
import {
  charactersOf,
  codeOf,
  itemsOf,
  type Observed,
  showCharacter,
  showItems,
  showObserved,
} from "./values.js";
import type { Failure, Part } from "./verdict.js";

const LINES_BEFORE = 2;
const LINES_AFTER = 1;
/** Of a line or an array. Four such lines fit what a verdict shows. */
const WIDTH = 120;
const CUT = "…";

interface Contrast extends Pick<Failure, "line" | "unseen"> {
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

function contrastLines(expected: Observed, came: Observed): Contrast {
  const [wanted = [], printed = []] = [expected, came].map(({ bytes }) =>
    bytes.toString("latin1").split("\n"),
  );
  const at = firstDifference(wanted, printed);
  const [right = [], wrong = []] = [wanted, printed].map((lines) => charactersOf(lines[at] ?? ""));
  const column = Math.max(0, firstDifference(right, wrong));
  const first = Math.max(0, at - LINES_BEFORE);
  const around = (lines: readonly string[]): Part => ({
    kind: came.kind,
    text: lines
      .slice(first, at + 1 + LINES_AFTER)
      .map((line, index) =>
        excerpt(charactersOf(line).map(showCharacter), first + index === at ? column : 0).join(""),
      )
      .join("\n"),
  });
  const pair = [right[column], wrong[column]];
  const isPlain = pair.every((character = " ") => /^[ -~]$/.test(character));
  const [ofExpected, ofCame] = pair.map((character) => character && codeOf(character));
  return {
    expected: around(wanted),
    came: { ...around(printed), ...(came.kind === "calls" && { index: at }) },
    line: at + 1,
    unseen: isPlain ? undefined : { column: column + 1, expected: ofExpected, came: ofCame },
  };
}

function contrastItems(expected: Observed, came: Observed): Contrast {
  const { kind, name, type } = came;
  const [wanted = [], held = []] = [expected, came].map(({ bytes }) => itemsOf(type, bytes));
  const index = Math.max(0, firstDifference(wanted, held));
  const around = (items: readonly string[], { bytes }: Observed): Part => ({
    kind,
    name,
    text: showItems(type, excerpt(items, index, type === "string" ? 0 : ", ".length), bytes),
  });
  return { expected: around(wanted, expected), came: { ...around(held, came), index } };
}

/** @param came must differ from `expected` */
export function contrast(expected: Observed, came: Observed): Contrast {
  if (came.kind === "argument") return contrastItems(expected, came);
  if (came.kind === "output" || came.kind === "calls") return contrastLines(expected, came);
  return { expected: showObserved(expected), came: showObserved(came) };
}
