/** Runs a solution on an exercise's cases, and looks for the smallest on which it differs from the reference. */

import { sumBy } from "es-toolkit/math";
import { isEqual } from "es-toolkit/predicate";
import fc from "fast-check";
import type { Warning } from "../../../emulator/debug/warnings.js";
import { STEP } from "../../../emulator/emulator.js";
import { UnusableError } from "../../../toolchain/fault.js";
import { type Case, faultInCase, isNumberArgument, sizeOfCase } from "../exercise/manifest.js";
import type { Expectation, RandomCases, Reference } from "./reference.js";
import type { Runner } from "./runner.js";
import type { Check, Outcome, Trial } from "./trial.js";
import type { Verdict } from "./verdict.js";

/**
 * What each group of cases may cost, in instructions, or else twice what it costs the reference.
 * These are counts, so time plays no part in a verdict.
 */
export const BUDGETS = { fixed: 10_000_000, random: 5_000_000, extra: 1_000_000 };
/** A solution that spends the random cases' budget on fewer than this is too slow. */
const RANDOM_CASES_MIN = 20;
/** The budget for shrinking a failure. */
const SHRINKING = {
  /** How many cases to draw. */
  draws: 40,
  /** How many to run, their variants included. */
  cases: 150,
  /** Of all those runs. */
  cost: 750_000,
  /** The most instructions for one of them. */
  limit: 1_000_000,
};

/** A case that has been run. */
export interface Tried {
  readonly expectation: Expectation;
  readonly outcome: Outcome;
}

export interface Found extends Tried {
  readonly verdict: Verdict;
  /** The verdict is for this. */
  readonly mistake?: Warning;
  /** It went past this over a group of cases, and was too slow in no one of them. */
  readonly limitInAll?: number;
}

function verdictOf({ parts: expected }: Expectation, { parts, breach, killed }: Outcome): Verdict {
  if (killed) return killed.isSlow ? "slow" : "crashed";
  if (breach?.kind === "no-return") return "crashed";
  if (!isEqual(parts, expected) || breach?.kind === "constant" || breach?.kind === "outside")
    return "wrong";
  return breach ? "convention" : "passed";
}

export class Search {
  found: Found | undefined;
  fixed: readonly Tried[] = [];
  random: readonly Tried[] = [];
  /** In the fixed cases, which are the ones that are ranked. */
  callsLibrary = false;
  /** An exercise that was stored before a rule existed may break it. Its students then may too. */
  private readonly waived: ReadonlySet<Warning["kind"]>;

  constructor(
    readonly reference: Reference,
    private readonly drawn: RandomCases,
    readonly runner: Runner,
    private readonly check: Check,
  ) {
    const all = [...reference.fixed, ...reference.secondCalls, ...drawn.cases];
    this.waived = new Set(all.flatMap(({ mistakes }) => mistakes.map(({ kind }) => kind)));
  }

  /**
   * The verdict is that of the smallest fixed case that fails, or else of the first random one.
   * Other random cases then look for a smaller one with the same verdict. Too slow is left as it is,
   * since each try would run to its limit.
   */
  async run(): Promise<void> {
    const { reference, drawn } = this;
    this.fixed = await this.tryAll(reference.fixed, BUDGETS.fixed, reference.fixed.length);
    this.callsLibrary = this.runner.hasCalledLibrary;
    if (!this.isSettled)
      this.random = await this.tryAll(drawn.cases, BUDGETS.random, RANDOM_CASES_MIN);
    if (this.isSettled && this.found?.verdict !== "slow") await this.shrink();
    if (!this.found) await this.tryAll(reference.secondCalls, BUDGETS.extra, 0);
  }

  /** A 32-bit argument of which the solution uses all 64 bits, although the reference does not. */
  async findArgumentUsedWhole(): Promise<string | undefined> {
    const { reference, runner, check } = this;
    if (reference.kit.architecture !== "aarch64") return undefined;
    const names = reference.exercise.manifest.arguments.filter(isNumberArgument);
    let left = BUDGETS.extra;
    for (const { expectation, outcome: usual } of this.fixed)
      for (const { name } of names) {
        // With the same work as before, it stays within this.
        const limit = usual.charged + 2 * STEP;
        left -= usual.cost;
        if (left < 0) return undefined;
        const trial: Trial = { ...expectation, noisyArgument: name };
        const outcome = await runner.run({ ...trial, limit }, check);
        if (verdictOf(expectation, outcome) !== "passed")
          return verdictOf(expectation, await reference.runner.run(trial, check)) === "passed"
            ? name
            : undefined;
      }
    return undefined;
  }

  /** Breaking the convention does not end the search, since that verdict says that the answers are right. */
  private get isSettled(): boolean {
    return !!this.found && this.found.verdict !== "convention";
  }

  /** Stops at a failure or at the budget. That is too slow, unless `fewest` cases were run within it. */
  private async tryAll(
    cases: readonly Expectation[],
    usualBudget: number,
    fewest: number,
  ): Promise<Tried[]> {
    const tried: Tried[] = [];
    const budget = Math.max(usualBudget, 2 * sumBy(cases, ({ cost }) => cost));
    let left = budget;
    for (const expectation of cases) {
      const { outcome } = await this.attempt(expectation);
      tried.push({ expectation, outcome });
      left -= outcome.cost;
      if (this.isSettled) break;
      if (left >= 0) continue;
      if (tried.length <= fewest)
        this.found = { verdict: "slow", expectation, outcome, limitInAll: budget };
      break;
    }
    return tried;
  }

  private async shrink(): Promise<void> {
    const { reference, drawn, check } = this;
    if (!drawn.arbitrary) return;
    const left = { ...SHRINKING };
    // fast-check would take an exception for a failure of the solution.
    let thrown: unknown;
    const holds = async (values: Case): Promise<boolean> => {
      const isSpent = left.cases-- <= 0 || left.cost <= 0;
      if (thrown || isSpent || faultInCase(reference.exercise.manifest, values)) return true;
      try {
        const expectation = await reference.expect(values, check);
        const { outcome, isAlike } = await this.attempt(expectation, SHRINKING.limit);
        left.cost -= outcome.cost + expectation.cost;
        return !isAlike;
      } catch (error) {
        // Only the drawn cases were proved, so the reference may fail one of their variants.
        if (!(error instanceof UnusableError)) thrown = error;
        return true;
      }
    };
    // After a random case has failed, go straight to it.
    const path = String(drawn.cases[this.random.length - 1]?.draw ?? 0);
    const options = { seed: drawn.seed, numRuns: SHRINKING.draws, path };
    await fc.check(fc.asyncProperty(drawn.arbitrary, holds), options);
    if (thrown) throw thrown;
  }

  /** Keeps the smallest case with the verdict. `isAlike` says whether this case has that verdict. */
  private async attempt(
    expectation: Expectation,
    most = Infinity,
  ): Promise<{ outcome: Outcome; isAlike: boolean }> {
    const { found, isSettled } = this;
    const limit = Math.min(expectation.limit, most);
    const outcome = await this.runner.run({ ...expectation, limit }, this.check);
    let verdict = verdictOf(expectation, outcome);
    const unwaived = outcome.mistakes.find(({ kind }) => !this.waived.has(kind));
    const mistake = verdict === "passed" ? unwaived : undefined;
    if (mistake) verdict = mistake.kind === "misaligned" ? "crashed" : "convention";
    const isAlike = verdict !== "passed" && (!isSettled || verdict === found?.verdict);
    const isBetter =
      verdict !== found?.verdict ||
      sizeOfCase(expectation.values) < sizeOfCase(found.expectation.values);
    if (isAlike && isBetter) this.found = { verdict, expectation, outcome, mistake };
    return { outcome, isAlike };
  }
}
