/** An exercise's reference solution, which alone says what each case should give. */

import { sortBy } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { LRUCache } from "lru-cache";
import { inEnglish } from "../../../core/wording/translate.js";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { describeCrash } from "../../../programs/crash-wording.js";
import { assembleFiles } from "../../../toolchain/assemble.js";
import { faultOf, UnusableError } from "../../../toolchain/fault.js";
import type { Workshop } from "../../../toolchain/workshop.js";
import {
  type Case,
  faultInCase,
  fixedCasesOf,
  keyOfCase,
  sizeOfCase,
} from "../exercise/manifest.js";
import { type Drawn, drawCases } from "../exercise/random.js";
import type { Exercise } from "../exercise/read.js";
import { BREACHES, describeBuildFault, describeCase } from "./complaints.js";
import { assembleKit, type Kit, linkSolution, type Solution } from "./link.js";
import { Runner } from "./runner.js";
import type { Check, JudgeTools, Outcome, Trial } from "./trial.js";
import type { Figures } from "./verdict.js";

/** What the reference may take, for one case and for all the fixed ones. */
const REFERENCE_MAX = { aCase: 1_000_000, inAll: 5_000_000 };
/** A solution may take this many times the reference's instructions, and the floor besides. */
const LIMIT = { times: 40, floor: 200_000, most: 10_000_000 };
/** The reference's budget for random cases. It shrinks once there are enough, so that a verdict is quick. */
const RANDOM = { cost: 3_000_000, enough: 40, costOnceEnough: 600_000 };
/** The course's references serve every server, and each server has a secret. */
const SECRETS_KEPT = 4;

/** A case with what the reference made of it, which a solution must match. */
export interface TestCase
  extends Trial,
    Pick<Outcome, "parts" | "mistakes" | "instructions" | "cost" | "steps"> {}

export interface RandomCases extends Pick<Drawn, "arbitrary" | "seed"> {
  /** Each with its place among fast-check's draws. */
  readonly cases: readonly (TestCase & { readonly draw: number })[];
  /** Why some or all were left out. An upload is refused for this, but a stored exercise goes on. */
  readonly flaw?: string;
}

/** The error to throw when one of the exercise's own files does not build. */
function notBuilt(name: string, error: unknown): unknown {
  const fault = faultOf(error);
  return fault.kind === "no-tools"
    ? error
    : new UnusableError(`${name} does not build.\n${describeBuildFault(fault)}`);
}

/** Throws an UnusableError. */
export function buildReference(
  workshop: Workshop,
  { manifest, files }: Exercise,
  kit: Kit,
  preamble = "",
): Promise<Solution> {
  const name = `${kit.architecture}.s`;
  const source = new Map([[name, Buffer.from(preamble + files[name])]]);
  return assembleFiles(workshop, source, kit.architecture)
    .then((assembled) => linkSolution(workshop, manifest, kit, assembled))
    .catch((error) => Promise.reject(notBuilt(name, error)));
}

export class Reference {
  /** From the smallest, so that their order in the manifest plays no part. */
  fixed: readonly TestCase[] = [];
  /** For a function: each fixed case again, after the one before it. */
  secondCalls: readonly TestCase[] = [];
  par: Figures = { instructions: 0, bytes: 0 };
  /** Whether it calls a library in the fixed cases. */
  callsLibrary = false;
  private readonly randomCases = new LRUCache<string, RandomCases>({ max: SECRETS_KEPT });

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
    const { workshop, check } = judgeTools;
    const kit = await assembleKit(workshop, exercise, architecture).catch((error) =>
      Promise.reject(notBuilt(`supplied-${architecture}.s`, error)),
    );
    const start = async (solution: Solution, flaw?: string): Promise<Reference> => {
      const runner = await Runner.open(judgeTools, solution, exercise.manifest, true);
      const reference = new Reference(exercise, kit, runner, flaw);
      await reference.runFixedCases(check).catch((error) => {
        runner.close();
        throw error;
      });
      return reference;
    };
    const solution = await buildReference(workshop, exercise, kit);
    return start(solution).catch((error) =>
      error instanceof UnusableError && solution.offset > 0
        ? start({ ...solution, offset: 0 }, error.message)
        : Promise.reject(error),
    );
  }

  /** Throws an UnusableError if the reference fails on the case. */
  async expect(values: Case, check: Check, earlier?: Case): Promise<TestCase & Outcome> {
    const outcome = await this.runner.run({ values, earlier, limit: REFERENCE_MAX.aCase }, check);
    const { breach, killed, charged } = outcome;
    const cause = breach
      ? BREACHES[breach.kind] + breach.names
      : killed && describeCrash(inEnglish, killed.crash, { withRemedy: false });
    if (cause)
      throw new UnusableError(
        `${this.kit.architecture}.s fails on the case ${describeCase(values)}\n${cause}`,
      );
    const limit = Math.min(LIMIT.floor + LIMIT.times * charged, Math.max(LIMIT.most, 2 * charged));
    return { ...outcome, values, earlier, limit };
  }

  /** The same for every solution. */
  async randomCasesFor(secret: string, check: Check): Promise<RandomCases> {
    const cases = this.randomCases.get(secret) ?? (await this.runRandomCases(secret, check));
    this.randomCases.set(secret, cases);
    return cases;
  }

  private async runRandomCases(secret: string, check: Check): Promise<RandomCases> {
    const { manifest } = this.exercise;
    const { draws, ...drawn } = drawCases(manifest, secret);
    const cases: RandomCases["cases"][number][] = [];
    let [flaw, cost] = [drawn.flaw, 0];
    for (const { values, draw } of draws) {
      if (cost >= (cases.length < RANDOM.enough ? RANDOM.cost : RANDOM.costOnceEnough)) break;
      try {
        const fault = faultInCase(manifest, values);
        if (fault)
          throw new UnusableError(`A random case is ${describeCase(values)}, but ${fault}.`);
        const testCase = await this.expect(values, check);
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

  private async runFixedCases(check: Check): Promise<void> {
    const { runner, exercise, kit } = this;
    const fixed: (TestCase & Outcome)[] = [];
    const cases = fixedCasesOf(exercise.manifest);
    for (const values of sortBy(cases, [sizeOfCase, keyOfCase])) {
      fixed.push(await this.expect(values, check));
      if (sumBy(fixed, ({ charged, surcharge }) => charged - surcharge) > REFERENCE_MAX.inAll)
        throw new UnusableError(
          `${kit.architecture}.s takes over ${REFERENCE_MAX.inAll.toLocaleString("en-US")} instructions for the fixed cases. Use fewer or smaller ones.`,
        );
    }
    this.callsLibrary = runner.hasCalledLibrary;
    const secondCalls: TestCase[] = [];
    for (const [index, before] of exercise.manifest.function ? fixed.entries() : []) {
      const { values, limit } = fixed[(index + 1) % fixed.length] as TestCase;
      const second = await this.expect(values, check, before.values);
      secondCalls.push({ ...second, limit: Math.max(limit, before.limit) });
    }
    [this.fixed, this.secondCalls] = [fixed, secondCalls];
    const instructions = runner.startUpCount + sumBy(fixed, (each) => each.instructions);
    this.par = { instructions, bytes: runner.solution.bytes };
  }
}
