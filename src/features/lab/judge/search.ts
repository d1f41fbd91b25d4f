/** Runs a solution on one group's cases, and looks for the smallest on which it differs from the reference. */

import { sumBy } from "es-toolkit/math";
import fc from "fast-check";
import type { Warning } from "../../../emulator/debug/checker.js";
import { STEP } from "../../../emulator/emulator.js";
import { UnusableError } from "../../../toolchain/fault.js";
import { faultInCase, sizeOfCase } from "../exercise/cases.js";
import { type Case, isNumberArgument, type Manifest } from "../exercise/manifest.js";
import { verdictOf } from "./compare.js";
import { budgetFor } from "./limits.js";
import type { RandomCases, Reference, Suite, TestCase } from "./reference.js";
import type { Runner } from "./runner.js";
import type { JudgeTools, Outcome, Trial } from "./trial.js";
import type { Verdict } from "./verdict.js";

/** A solution that spends the random cases' budget on fewer than this is too slow. */
const RANDOM_CASES_MIN = 20;
/** The budget for shrinking a failure. */
const SHRINKING = {
  /** How many cases to draw. */
  draws: 40,
  /** How many to run, their variants included. */
  cases: 150,
  /** What all those runs may cost. */
  cost: 750_000,
  /** The most instructions for one of them. */
  limit: 1_000_000,
};

/** A case that has been run. */
export interface CaseResult {
  readonly testCase: TestCase;
  readonly outcome: Outcome;
}

export interface FailedCase extends CaseResult {
  readonly verdict: Verdict;
  /** The answers were right, and this mistake is the reason for the verdict. */
  readonly mistake?: Warning;
  /** The budget that a group of cases overran, though no single case was too slow. */
  readonly limitInAll?: number;
}

export class Search {
  found: FailedCase | undefined;
  fixed: readonly CaseResult[] = [];
  random: readonly CaseResult[] = [];
  /** Whether the solution calls a library in the fixed cases, which are the ranked ones. */
  callsLibrary = false;
  /** The reference's own mistakes, which students may make too. A stored exercise may be older than a rule. */
  private readonly waived: ReadonlySet<Warning["kind"]>;

  constructor(
    readonly reference: Reference,
    readonly suite: Suite,
    private readonly drawn: RandomCases,
    readonly runner: Runner,
    private readonly judgeTools: JudgeTools,
  ) {
    const all = [...reference.fixed, ...suite.secondCalls, ...drawn.cases];
    this.waived = new Set(all.flatMap(({ mistakes }) => mistakes.map(({ kind }) => kind)));
  }

  /**
   * The verdict is that of the smallest fixed case that fails, or else of the first random one.
   * Other random cases then look for a smaller one with the same verdict. Too slow is left as it is,
   * since each try would run to its limit.
   */
  async run(): Promise<void> {
    const { suite, drawn } = this;
    this.fixed = await this.tryAll(suite.fixed, "fixed", suite.fixed.length);
    this.callsLibrary = this.runner.monitor.hasCalledLibrary;
    if (!this.isSettled) this.random = await this.tryAll(drawn.cases, "random", RANDOM_CASES_MIN);
    // Nobody sees a secret case, and a checker's is a dialog that no smaller value repeats.
    const isShown = !suite.group.secret && this.manifest.task !== "checker";
    if (this.isSettled && isShown && this.found?.verdict !== "slow") await this.shrink();
    if (!this.found) await this.tryAll(suite.secondCalls, "extra", 0);
  }

  /** A 32-bit argument of which the solution uses all 64 bits, although the reference does not. */
  async findArgumentUsedWhole(): Promise<string | undefined> {
    const { reference, runner, judgeTools, manifest } = this;
    if (reference.kit.architecture !== "aarch64") return undefined;
    const names = manifest.arguments.filter(isNumberArgument);
    let left = budgetFor(manifest, "extra", 0);
    const passes = ({ parts }: TestCase, outcome: Outcome): boolean =>
      verdictOf(manifest, parts, outcome) === "passed";
    for (const { testCase, outcome: usual } of this.fixed)
      for (const { name } of names) {
        // With the same work as before, it stays within this.
        const limit = usual.charged + 2 * STEP;
        left -= usual.cost;
        if (left < 0) return undefined;
        const trial: Trial = { ...testCase, noisyArgument: name };
        if (passes(testCase, await runner.run({ ...trial, limit }, judgeTools))) continue;
        return passes(testCase, await reference.runner.run(trial, judgeTools)) ? name : undefined;
      }
    return undefined;
  }

  private get manifest(): Manifest {
    return this.reference.exercise.manifest;
  }

  /** Breaking the convention does not end the search, since that verdict says that the answers are right. */
  private get isSettled(): boolean {
    return !!this.found && this.found.verdict !== "convention";
  }

  /** Stops at a failure or at the budget. Overrunning is too slow, unless `fewest` cases fitted first. */
  private async tryAll(
    cases: readonly TestCase[],
    list: Parameters<typeof budgetFor>[1],
    fewest: number,
  ): Promise<CaseResult[]> {
    const tried: CaseResult[] = [];
    const budget = budgetFor(
      this.manifest,
      list,
      sumBy(cases, ({ cost }) => cost),
    );
    let left = budget;
    for (const testCase of cases) {
      const { outcome } = await this.attempt(testCase);
      tried.push({ testCase, outcome });
      left -= outcome.cost;
      if (this.isSettled) break;
      if (left >= 0) continue;
      if (tried.length <= fewest)
        this.found = { verdict: "slow", testCase, outcome, limitInAll: budget };
      break;
    }
    return tried;
  }

  private async shrink(): Promise<void> {
    const { reference, drawn, judgeTools } = this;
    if (!drawn.arbitrary) return;
    const left = { ...SHRINKING };
    // fast-check would take an exception for a failure of the solution.
    let thrown: unknown;
    const holds = async (values: Case): Promise<boolean> => {
      const isSpent = left.cases-- <= 0 || left.cost <= 0;
      if (thrown || isSpent || faultInCase(this.manifest, values)) return true;
      try {
        const testCase = await reference.expect({ values }, judgeTools);
        const { outcome, isAlike } = await this.attempt(
          testCase,
          Math.max(SHRINKING.limit, 2 * testCase.charged),
        );
        left.cost -= outcome.cost + testCase.cost;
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
    testCase: TestCase,
    most = Infinity,
  ): Promise<{ outcome: Outcome; isAlike: boolean }> {
    const { found, isSettled } = this;
    const limit = Math.min(testCase.limit, most);
    const outcome = await this.runner.run({ ...testCase, limit }, this.judgeTools);
    let verdict = verdictOf(this.manifest, testCase.parts, outcome);
    const unwaived = outcome.mistakes.find(({ kind }) => !this.waived.has(kind));
    const mistake = verdict === "passed" ? unwaived : undefined;
    if (mistake) verdict = mistake.kind === "misaligned" ? "crashed" : "convention";
    const isAlike = verdict !== "passed" && (!isSettled || verdict === found?.verdict);
    const isBetter =
      verdict !== found?.verdict || sizeOfCase(testCase.values) < sizeOfCase(found.testCase.values);
    if (isAlike && isBetter) this.found = { verdict, testCase, outcome, mistake };
    return { outcome, isAlike };
  }
}
