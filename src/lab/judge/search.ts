/** Looks for the smallest case on which a solution differs from the reference. */

import { sortBy } from "es-toolkit/array";
import { sum } from "es-toolkit/math";
import { isEqual } from "es-toolkit/predicate";
import fc from "fast-check";
import { type Case, faultInCase, type Manifest } from "../exercise/manifest.js";
import { randomCasesOf } from "../exercise/random.js";
import { ExerciseError } from "../exercise/read.js";
import type { Expectation, Reference } from "./reference.js";
import type { Check, Outcome, Runner } from "./runner.js";
import { showCase } from "./values.js";
import { clippedParts, type Failure, type Part, REPORT_MAX, type Verdict } from "./verdict.js";

const RANDOM_CASES = 40;
/** Making a failure smaller stops at either. They are counts, so the result does not depend on time. */
const SHRINKING = { cases: 150, instructions: 3_000_000 };
const LINES_BEFORE = 2;
const LINES_AFTER = 1;

export interface Found {
  readonly verdict: Verdict;
  readonly expectation: Expectation;
  readonly outcome: Outcome;
}

function verdictOf({ parts: expected }: Expectation, { parts, breach, killed }: Outcome): Verdict {
  if (killed) return killed.isSlow ? "slow" : "crashed";
  if (breach?.kind === "no-return") return "convention";
  if (!isEqual(parts, expected) || breach?.kind === "constant" || breach?.kind === "outside")
    return "wrong";
  return breach ? "convention" : "passed";
}

/** Fewer items come first, and then smaller numbers. */
function sizeOf({ values }: Expectation): number {
  const items = Object.values(values).flatMap((value) =>
    typeof value === "string" && !/^0x[\da-f]+$/i.test(value)
      ? new Array(value.length).fill(0)
      : value,
  );
  return sum(items.map((item) => 100 + Math.log2(1 + Math.abs(Number(item)))));
}

/**
 * The verdict is that of the smallest fixed case that fails, so it can be repeated. Random cases
 * then look for a smaller one with the same verdict, or for any failure if there was none.
 */
export async function findFailure(
  reference: Reference,
  runner: Runner,
  seed: number,
  check: Check,
): Promise<Found | undefined> {
  let found: Found | undefined;
  const spent = { cases: 0, instructions: 0 };
  const fails = async (expectation: Expectation): Promise<boolean> => {
    const outcome = await runner.run(expectation.values, expectation.limit, check);
    const verdict = verdictOf(expectation, outcome);
    if (found)
      Object.assign(spent, {
        cases: spent.cases + 1,
        instructions: spent.instructions + outcome.charged,
      });
    if (verdict === "passed" || verdict !== (found?.verdict ?? verdict)) return false;
    if (!found || sizeOf(expectation) < sizeOf(found.expectation))
      found = { verdict, expectation, outcome };
    return true;
  };
  for (const expectation of sortBy(reference.fixed, [sizeOf])) if (await fails(expectation)) break;

  const { manifest } = reference.exercise;
  const cases = randomCasesOf(manifest);
  if (!cases) return found;
  // fast-check would take an exception for a failure of the solution.
  let thrown: unknown;
  const holds = async (values: Case): Promise<boolean> => {
    const isSpent = spent.cases >= SHRINKING.cases || spent.instructions >= SHRINKING.instructions;
    if (thrown || isSpent || faultInCase(manifest, values)) return true;
    try {
      return !(await fails(await reference.expect(values, check)));
    } catch (error) {
      // A case that the reference itself fails is not held against the student.
      if (!(error instanceof ExerciseError)) thrown = error;
      return true;
    }
  };
  await fc.check(fc.asyncProperty(cases, holds), { seed, numRuns: RANDOM_CASES });
  if (thrown) throw thrown;
  return found;
}

/** The failure as a student is shown it: only what differs, and of long output only the lines around that. */
export function describeFailure(manifest: Manifest, { expectation, outcome }: Found): Failure {
  const { values, limit, parts } = expectation;
  const differs = (_: Part, index: number): boolean => !isEqual(parts[index], outcome.parts[index]);
  const came = outcome.parts.filter(differs);
  const expected = came.length > 0 ? parts.filter(differs) : parts.filter(({ text }) => text);
  const [wanted = [], printed] = [expected, came].map((all) =>
    all.find(({ kind }) => kind === "output")?.text.split("\n"),
  );
  const at = printed && [...wanted, undefined].findIndex((line, index) => line !== printed[index]);
  const around = (part: Part): Part =>
    part.kind === "output" && at !== undefined
      ? {
          ...part,
          text: part.text
            .split("\n")
            .slice(Math.max(0, at - LINES_BEFORE), at + 1 + LINES_AFTER)
            .join("\n"),
        }
      : part;
  return {
    values: JSON.stringify(values),
    limit,
    given: clippedParts(showCase(manifest, values)),
    expected: clippedParts(expected.map(around)),
    came: clippedParts(came.map(around)),
    line: at === undefined ? undefined : at + 1,
    report: outcome.killed?.report.slice(0, REPORT_MAX),
    breach: outcome.breach,
  };
}
