/** An exercise's reference solution, which alone says what each case should give. */

import { countBy, sortBy } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { LRUCache } from "lru-cache";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { assembleFiles } from "../../../toolchain/assemble.js";
import { UnusableError } from "../../../toolchain/fault.js";
import type { Workshop } from "../../../toolchain/workshop.js";
import { faultInCase, keyOfCase, sizeOfCase } from "../exercise/cases.js";
import { GROUPS_MAX, type Group, groupsOf } from "../exercise/manifest.js";
import { type Drawn, drawCases } from "../exercise/random.js";
import type { Exercise } from "../exercise/read.js";
import { complaintAbout, describeCase, notBuilt } from "./complaints.js";
import { findForbidden } from "./forbidden.js";
import { assembleKit, type Kit } from "./kit.js";
import { referenceLimits, solutionLimit } from "./limits.js";
import { linkSolution, type Solution } from "./link.js";
import { Runner } from "./runner.js";
import type { JudgeTools, Outcome, Trial } from "./trial.js";
import type { Figures } from "./verdict.js";

/** The reference's budget for random cases. It shrinks once there are enough, so that a verdict is quick. */
const RANDOM = { cost: 3_000_000, enough: 40, costOnceEnough: 600_000 };
/** The course's references serve every server, and each server has a secret. */
const SECRETS_KEPT = 4;

/** A case with what the reference made of it, which a solution must match. */
export interface TestCase
  extends Trial,
    Pick<Outcome, "parts" | "mistakes" | "instructions" | "cost" | "steps" | "ruling"> {}

export interface RandomCases extends Pick<Drawn, "arbitrary" | "seed"> {
  /** Each with its place among fast-check's draws. */
  readonly cases: readonly (TestCase & { readonly draw: number })[];
  /** Why some or all were left out. An upload is refused for this, but a stored exercise goes on. */
  readonly flaw?: string;
}

/** One group's cases. */
export interface Suite {
  readonly group: Group;
  /** From the smallest, so that their order in the manifest plays no part. */
  readonly fixed: readonly TestCase[];
  /** For a function: each fixed case again, after the one before it. */
  secondCalls: readonly TestCase[];
}

/** Throws an UnusableError. */
export async function buildReference(
  workshop: Workshop,
  { manifest, files }: Exercise,
  kit: Kit,
  preamble = "",
): Promise<Solution> {
  const [name, supplied] = [`${kit.architecture}.s`, `supplied-${kit.architecture}.s`];
  const source = new Map([[name, Buffer.from(preamble + files[name])]]);
  const assembled = await assembleFiles(workshop, source, kit.architecture).catch(notBuilt(name));
  // With the supplied text, an error can point at a label there that lacks `.global`.
  const sources = new Map([...assembled.sources, [supplied, files[supplied] ?? ""]]);
  const solution = await linkSolution(workshop, manifest, kit, { ...assembled, sources }).catch(
    notBuilt("The reference"),
  );
  const forbidden = await findForbidden(manifest, assembled, solution);
  if (!forbidden) return solution;
  throw new UnusableError(
    `${name}, line ${forbidden.place?.line}: it uses ${forbidden.name}, which "forbid" names. Change one of them.`,
  );
}

export class Reference {
  /** The secret groups come last, so that nothing of them shows in what the others measure. */
  readonly suites: Suite[] = [];
  /** Over the fixed cases that are not secret. */
  par: Figures = { instructions: 0, bytes: 0 };
  /** Whether it calls a library in those. */
  callsLibrary = false;
  private readonly randomCases = new LRUCache<string, RandomCases>({
    max: SECRETS_KEPT * (GROUPS_MAX + 1),
  });

  /** @param flaw why it runs only with its memory below 4 GiB. An upload is refused for that */
  private constructor(
    readonly exercise: Exercise,
    readonly kit: Kit,
    readonly runner: Runner,
    readonly flaw?: string,
  ) {}

  /** Builds the reference and runs it on the fixed cases. Throws an UnusableError. */
  static async open(
    judgeTools: JudgeTools,
    exercise: Exercise,
    architecture: Architecture["name"],
  ): Promise<Reference> {
    const kit = await assembleKit(judgeTools.workshop, exercise, architecture);
    const start = async (solution: Solution, flaw?: string): Promise<Reference> => {
      const runner = await Runner.open(judgeTools, solution, exercise.manifest, true);
      const reference = new Reference(exercise, kit, runner, flaw);
      await reference.runFixedCases(judgeTools).catch((error) => {
        runner.close();
        throw error;
      });
      return reference;
    };
    const solution = await buildReference(judgeTools.workshop, exercise, kit);
    return start(solution).catch((error) =>
      error instanceof UnusableError && solution.offset > 0
        ? start({ ...solution, offset: 0 }, error.message)
        : Promise.reject(error),
    );
  }

  get fixed(): TestCase[] {
    return this.suites.flatMap(({ fixed }) => fixed);
  }

  /** Throws an UnusableError if the reference fails on the case. */
  async expect(given: Omit<Trial, "limit">, judgeTools: JudgeTools): Promise<TestCase & Outcome> {
    const { manifest } = this.exercise;
    const { values, earlier, round } = given;
    const outcome = await this.runner.run(
      { values, earlier, round, limit: referenceLimits(manifest).aCase },
      judgeTools,
    );
    const cause = complaintAbout(outcome);
    if (cause)
      throw new UnusableError(
        `${this.kit.architecture}.s fails on the case ${describeCase(values)}\n${cause}`,
      );
    return { ...outcome, values, earlier, round, limit: solutionLimit(manifest, outcome.charged) };
  }

  /** The same for every solution. */
  async randomCasesFor(group: Group, secret: string, judgeTools: JudgeTools): Promise<RandomCases> {
    const key = `${secret} ${group.name}`;
    const cases =
      this.randomCases.get(key) ?? (await this.runRandomCases(group, secret, judgeTools));
    this.randomCases.set(key, cases);
    return cases;
  }

  private async runRandomCases(
    group: Group,
    secret: string,
    judgeTools: JudgeTools,
  ): Promise<RandomCases> {
    const { manifest } = this.exercise;
    const { draws, ...drawn } = drawCases(manifest, group, secret);
    const cases: RandomCases["cases"][number][] = [];
    let [flaw, cost] = [drawn.flaw, 0];
    for (const { values, draw } of draws) {
      if (cost >= (cases.length < RANDOM.enough ? RANDOM.cost : RANDOM.costOnceEnough)) break;
      try {
        const fault = faultInCase(manifest, values);
        if (fault)
          throw new UnusableError(`A random case is ${describeCase(values)}, but ${fault}.`);
        const testCase = await this.expect({ values }, judgeTools);
        cases.push({ ...testCase, draw });
        cost += testCase.cost;
      } catch (error) {
        if (!(error instanceof UnusableError)) throw error;
        flaw ??= error.message;
        cost += this.runner.lastCost;
      }
    }
    return { ...drawn, cases, flaw };
  }

  private async runGroup({ cases }: Group, judgeTools: JudgeTools): Promise<TestCase[]> {
    const { inAll } = referenceLimits(this.exercise.manifest);
    const fixed: (TestCase & Outcome)[] = [];
    const rounds = countBy(this.fixed, ({ values }) => keyOfCase(values));
    for (const values of sortBy(cases, [sizeOfCase, keyOfCase])) {
      const round = rounds[keyOfCase(values)];
      rounds[keyOfCase(values)] = (round ?? 0) + 1;
      fixed.push(await this.expect({ values, round }, judgeTools));
      if (sumBy(fixed, ({ charged, surcharge }) => charged - surcharge) > inAll)
        throw new UnusableError(
          `${this.kit.architecture}.s takes over ${inAll.toLocaleString("en-US")} instructions for the fixed cases. Use fewer or smaller ones, or raise "limits".`,
        );
    }
    return fixed;
  }

  private async runFixedCases(judgeTools: JudgeTools): Promise<void> {
    const { runner, exercise, suites } = this;
    for (const group of sortBy(groupsOf(exercise.manifest), [({ secret }) => Number(secret)])) {
      suites.push({ group, fixed: await this.runGroup(group, judgeTools), secondCalls: [] });
      if (group.secret) continue;
      this.callsLibrary = runner.monitor.hasCalledLibrary;
      const instructions = runner.startUpCount + sumBy(this.fixed, (each) => each.instructions);
      this.par = { instructions, bytes: runner.solution.bytes };
    }
    for (const suite of exercise.manifest.function ? suites : []) {
      const secondCalls: TestCase[] = [];
      for (const [index, before] of suite.fixed.entries()) {
        const { values, limit } = suite.fixed[(index + 1) % suite.fixed.length] as TestCase;
        const second = await this.expect({ values, earlier: before.values }, judgeTools);
        secondCalls.push({ ...second, limit: Math.max(limit, before.limit) });
      }
      suite.secondCalls = secondCalls;
    }
  }
}
