/** An exercise's random cases. fast-check draws them, and makes a failing one smaller. */

import { createHmac } from "node:crypto";
import { sortBy } from "es-toolkit/array";
import { mean } from "es-toolkit/math";
import { mapValues, pickBy } from "es-toolkit/object";
import fc, { type Arbitrary } from "fast-check";
import { isFileValue, keyOfCase, sortedEntries } from "./cases.js";
import {
  ARGS,
  CASE_MAX,
  type Case,
  type Draw,
  type Group,
  INPUT,
  isFileName,
  type Manifest,
  VALUE_MAX,
} from "./manifest.js";
import { meanLengthOf } from "./pattern-length.js";

const CASES_MAX = 200;
/** More than that, since fast-check often draws the edges of a range again. */
const DRAWS = 250;
/** In a text, `<name>` stands for the text that was drawn under that name. */
const PIECE = /<(\w+)>/g;

function arbitraryOf(draw: Draw): Arbitrary<Case[string]> {
  if (isFileValue(draw)) return fc.constant(draw);
  if (typeof draw === "string")
    return fc.stringMatching(new RegExp(`^(?:${draw})$`), { size: "medium" });
  const number = fc.integer({ min: draw.from, max: draw.to });
  if (!draw.count) return number;
  return fc.array(number, { minLength: draw.count[0], maxLength: draw.count[1], size: "max" });
}

function withPieces(manifest: Manifest, drawn: Case): Case {
  const isUsed = (name: string): boolean =>
    name === INPUT ||
    (name === ARGS && !manifest.function) ||
    isFileName(name) ||
    manifest.arguments.some((each) => each.name === name);
  const pieceFor = (whole: string, name: string): string =>
    Object.hasOwn(drawn, name) ? String(drawn[name]) : whole;
  return mapValues(pickBy(drawn, (_, name) => isUsed(name)) as Case, (value) =>
    typeof value === "string" ? value.replace(PIECE, pieceFor) : value,
  );
}

/** Throws before anything is drawn, if the values would be far too long. */
function checkSizes(draws: Record<string, Draw>): void {
  let total = 0;
  for (const [name, draw] of Object.entries(draws)) {
    const length =
      typeof draw === "string" ? meanLengthOf(draw) : mean(("count" in draw && draw.count) || [1]);
    total += length;
    if (!(length <= VALUE_MAX && total <= CASE_MAX))
      throw new Error(
        `"${name}" is too long. A value may have ${VALUE_MAX} items, and a case ${CASE_MAX} characters.`,
      );
  }
}

/** The items of `random` in one order, whatever order they were written in. */
const kindsOf = ({ random }: Group): [string, Draw][][] =>
  sortBy(random.map(sortedEntries), [(entries) => JSON.stringify(entries)]);

/** Undefined if the exercise has none. Throws if a range or a pattern cannot be used. */
export function randomCasesOf(manifest: Manifest, group: Group): Arbitrary<Case> | undefined {
  for (const draws of group.random) checkSizes(draws);
  const kinds = kindsOf(group).map((entries) =>
    fc.record(mapValues(Object.fromEntries(entries), arbitraryOf)),
  );
  if (kinds.length === 0) return undefined;
  return fc.oneof(...kinds).map((drawn) => withPieces(manifest, drawn));
}

export interface Drawn {
  /** Each differs from the others and from the fixed cases, and has its place among fast-check's draws. */
  readonly draws: readonly { readonly values: Case; readonly draw: number }[];
  readonly arbitrary?: Arbitrary<Case>;
  readonly seed?: number;
  /** Why none can be drawn. */
  readonly flaw?: string;
}

/** The same secret and ranges always give the same cases. Without the secret, they cannot be told. */
export function drawCases(manifest: Manifest, group: Group, secret: string): Drawn {
  const seed = createHmac("sha256", secret)
    .update(JSON.stringify([manifest.function, kindsOf(group)]) + group.name)
    .digest()
    .readInt32LE();
  try {
    const arbitrary = randomCasesOf(manifest, group);
    const seen = new Set(group.cases.map(keyOfCase));
    const draws = (arbitrary ? fc.sample(arbitrary, { seed, numRuns: DRAWS }) : [])
      .map((values, draw) => ({ values, draw }))
      .filter(({ values }) => !seen.has(keyOfCase(values)) && seen.add(keyOfCase(values)));
    return { draws: draws.slice(0, CASES_MAX), arbitrary, seed };
  } catch (error) {
    return { draws: [], flaw: `"random" cannot be drawn from: ${(error as Error).message}` };
  }
}
