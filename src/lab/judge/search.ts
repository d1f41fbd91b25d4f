/** Looks for the smallest case on which a solution differs from the reference. */

import { sortBy } from "es-toolkit/array";
import { sum } from "es-toolkit/math";
import { isEqual } from "es-toolkit/predicate";
import fc from "fast-check";
import { type Case, faultInCase } from "../exercise/manifest.js";
import { randomCasesOf } from "../exercise/random.js";
import { ExerciseError } from "../exercise/read.js";
import type { Expectation, Reference } from "./reference.js";
import type { Check, Outcome, Runner } from "./runner.js";
import type { Verdict } from "./verdict.js";

const RANDOM_CASES = 40;
/** Over all the fixed cases. Counting this many takes some seconds. */
export const FIXED_INSTRUCTIONS_MAX = 10_000_000;
/** The random cases end at these, once a failure has been found or before. They are counts, so time plays no part. */
const SHRINKING = { cases: 150, instructions: 1_500_000 };
const SEARCHING = { cases: Number.POSITIVE_INFINITY, instructions: 2 * FIXED_INSTRUCTIONS_MAX };

export interface Found {
  readonly verdict: Verdict;
  readonly expectation: Expectation;
  /** None if it was too slow over all the cases, and in no one of them. */
  readonly outcome?: Outcome;
}

function verdictOf({ parts: expected }: Expectation, { parts, breach, killed }: Outcome): Verdict {
  if (killed) return killed.isSlow ? "slow" : "crashed";
  if (breach?.kind === "no-return") return "crashed";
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

class Search {
  found: Found | undefined;
  private casesRun = 0;

  constructor(
    private readonly reference: Reference,
    private readonly runner: Runner,
    private readonly check: Check,
  ) {}

  /** Breaking the convention does not end the search, since that verdict says that the answers are right. */
  private get isSettled(): boolean {
    return !!this.found && this.found.verdict !== "convention";
  }

  async tryFixedCases(): Promise<void> {
    const { reference, runner } = this;
    const before = runner.instructionsRun;
    for (const expectation of sortBy(reference.fixed, [sizeOf])) {
      if (await this.fails(expectation)) return;
      if (runner.instructionsRun - before <= FIXED_INSTRUCTIONS_MAX) continue;
      this.found = { verdict: "slow", expectation };
      return;
    }
  }

  async trySecondCalls(): Promise<void> {
    if (this.found) return;
    for (const expectation of sortBy(this.reference.secondCalls, [sizeOf]))
      if (await this.fails(expectation)) return;
  }

  async tryRandomCases(seed: number): Promise<void> {
    const { reference, runner, check } = this;
    const { manifest } = reference.exercise;
    const cases = randomCasesOf(manifest);
    if (!cases || (this.found && !this.found.outcome)) return;
    let from = {
      isSettled: this.isSettled,
      cases: this.casesRun,
      instructions: runner.instructionsRun,
    };
    // fast-check would take an exception for a failure of the solution.
    let thrown: unknown;
    const holds = async (values: Case): Promise<boolean> => {
      const now = {
        isSettled: this.isSettled,
        cases: this.casesRun,
        instructions: runner.instructionsRun,
      };
      if (now.isSettled !== from.isSettled) from = now;
      const most = now.isSettled ? SHRINKING : SEARCHING;
      const isSpent =
        now.cases - from.cases >= most.cases ||
        now.instructions - from.instructions >= most.instructions;
      if (thrown || isSpent || faultInCase(manifest, values)) return true;
      try {
        return !(await this.fails(await reference.expect(values, check)));
      } catch (error) {
        // A case that the reference itself fails is not held against the student.
        if (!(error instanceof ExerciseError)) thrown = error;
        return true;
      }
    };
    await fc.check(fc.asyncProperty(cases, holds), { seed, numRuns: RANDOM_CASES });
    if (thrown) throw thrown;
  }

  /** Whether the case gives the settled verdict. The smallest that does is kept. */
  private async fails(expectation: Expectation): Promise<boolean> {
    const { found, isSettled } = this;
    const outcome = await this.runner.run(expectation, this.check);
    const verdict = verdictOf(expectation, outcome);
    this.casesRun++;
    if (verdict === "passed" || (isSettled && verdict !== found?.verdict)) return false;
    if (verdict !== found?.verdict || sizeOf(expectation) < sizeOf(found.expectation))
      this.found = { verdict, expectation, outcome };
    return this.isSettled;
  }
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
  const search = new Search(reference, runner, check);
  await search.tryFixedCases();
  await search.tryRandomCases(seed);
  await search.trySecondCalls();
  return search.found;
}
