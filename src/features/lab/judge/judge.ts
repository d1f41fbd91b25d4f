/** Judges solutions. It runs in a worker, and keeps the references that it has built. */

import { createHash } from "node:crypto";
import { uniqBy } from "es-toolkit/array";
import { LRUCache } from "lru-cache";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { STEP } from "../../../emulator/emulator.js";
import { MissingLibraryError } from "../../../emulator/libraries.js";
import { type PlacedWarning, placed, placedWarnings } from "../../../programs/warnings.js";
import { assembleFiles } from "../../../toolchain/assemble.js";
import { faultOf } from "../../../toolchain/fault.js";
import { type Exercise, type ExerciseFiles, readExercise } from "../exercise/read.js";
import { toFailure } from "./failure.js";
import { figuresOf } from "./figures.js";
import { linkSolution } from "./link.js";
import { Reference } from "./reference.js";
import { Runner } from "./runner.js";
import { type FailedCase, Search } from "./search.js";
import type { JudgeTools } from "./trial.js";
import type { Judgment } from "./verdict.js";

/** Each holds an engine. */
const REFERENCES_KEPT = 6;
/** A mistake that makes a loop endless shows in its first rounds. */
const STEPS_CHECKED_IF_SLOW = 4;

export interface Submitted {
  readonly exercise: ExerciseFiles;
  /** The file's name, as `safeName` gives it. */
  readonly name: string;
  readonly source: string;
}

const references = new LRUCache<string, Reference>({
  max: REFERENCES_KEPT,
  dispose: (reference) => reference.runner.close(),
});

/** Throws an UnusableError. */
export async function referenceOf(
  judgeTools: JudgeTools,
  exercise: Exercise,
  architecture: Architecture["name"],
): Promise<Reference> {
  const key = createHash("sha256")
    .update(JSON.stringify([exercise.files, architecture]))
    .digest("hex");
  const known = references.get(key);
  if (known && !known.runner.hasCrashed) return known;
  const reference = await Reference.open(judgeTools, exercise, architecture);
  references.set(key, reference);
  return reference;
}

/** Builds the source for the exercise, and lends it ready to run. Throws as `linkSolution` does. */
export async function withSolution<Result>(
  judgeTools: JudgeTools,
  { exercise: files, name, source }: Submitted,
  work: (reference: Reference, runner: Runner) => Promise<Result>,
): Promise<Result> {
  const { workshop } = judgeTools;
  const exercise = readExercise(files);
  const { manifest, architectures } = exercise;
  const only = architectures.length === 1 ? architectures[0] : undefined;
  const assembled = await assembleFiles(workshop, new Map([[name, Buffer.from(source)]]), only);
  const reference = await referenceOf(judgeTools, exercise, assembled.architecture);
  const { offset } = reference.runner.solution;
  const solution = await linkSolution(workshop, manifest, reference.kit, assembled);
  const runner = await Runner.open(judgeTools, { ...solution, offset }, manifest);
  return work(reference, runner).finally(() => runner.close());
}

/** Other mistakes in the case that failed. */
async function warningsOn(
  { engine, check }: JudgeTools,
  runner: Runner,
  { verdict, testCase, outcome, mistake }: FailedCase,
): Promise<PlacedWarning[]> {
  const process = await runner.staged(testCase, check);
  const steps = Math.min(outcome.steps, verdict === "slow" ? STEPS_CHECKED_IF_SLOW : Infinity);
  const warnings = await placedWarnings(engine, process, [], false, STEP * steps);
  // The failure itself names these.
  const said = ["clobbered", "sp-changed", "runs-off", "not-exit", mistake?.kind];
  return warnings.filter(({ kind }) => !said.includes(kind));
}

/** Mistakes that the reference makes too, and a reliance on the judge's zeros above an argument. */
async function warningsOnPass(search: Search): Promise<PlacedWarning[]> {
  const mistakes = search.fixed.flatMap(({ outcome }) => outcome.mistakes);
  const waived = uniqBy(mistakes, ({ kind }) => kind);
  const warnings = placed(search.runner.solution.program.executable, waived);
  const detail = await search.findArgumentUsedWhole();
  const symbol = search.reference.exercise.manifest.function ?? "";
  if (detail) warnings.push({ kind: "upper-bits", detail, symbol });
  return warnings;
}

async function judgeBuilt(
  judgeTools: JudgeTools,
  reference: Reference,
  runner: Runner,
  secret: string,
): Promise<Judgment> {
  const { architecture } = reference.kit;
  const drawn = await reference.randomCasesFor(secret, judgeTools.check);
  const search = new Search(reference, drawn, runner, judgeTools.check);
  await search.run();
  const { found } = search;
  if (!found) {
    const figures = figuresOf(search);
    return { verdict: "passed", architecture, figures, warnings: await warningsOnPass(search) };
  }
  const failure = toFailure(search, found);
  const warnings = await warningsOn(judgeTools, runner, found);
  return { verdict: found.verdict, architecture, failure, warnings };
}

/**
 * Throws if the exercise cannot be run or the host fails, since that is no verdict on the solution.
 * A host that lacks the source's tools gives the fault `no-tools`, which is no verdict either.
 * @param secret draws the random cases. Students must not learn it
 */
export async function judge(
  judgeTools: JudgeTools,
  submitted: Submitted,
  secret: string,
): Promise<Judgment> {
  try {
    return await withSolution(judgeTools, submitted, (reference, runner) =>
      judgeBuilt(judgeTools, reference, runner, secret),
    );
  } catch (error) {
    if (error instanceof MissingLibraryError) throw error;
    const fault = faultOf(error);
    const architecture = fault.kind === "errors" ? fault.architecture : undefined;
    return { verdict: "unassembled", architecture, fault };
  }
}
