/** Judges solutions. It runs in a worker, and keeps the references that it has built. */

import { createHash } from "node:crypto";
import { partition, uniqBy } from "es-toolkit/array";
import { LRUCache } from "lru-cache";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { STEP } from "../../../emulator/emulator.js";
import { MissingLibraryError } from "../../../emulator/libraries.js";
import { type PlacedWarning, placed, placedWarnings } from "../../../programs/warnings.js";
import type { Assembled } from "../../../toolchain/assemble.js";
import { type BuildFault, faultOf } from "../../../toolchain/fault.js";
import { clipped } from "../../../toolchain/lines.js";
import { CHECKER, type ExerciseFiles } from "../exercise/files.js";
import { functionsOf, type Manifest } from "../exercise/manifest.js";
import { type Exercise, readExercise } from "../exercise/read.js";
import { toFailure } from "./failure.js";
import { figuresOf } from "./figures.js";
import { findForbidden } from "./forbidden.js";
import { assembleHandIn, type HandIn } from "./hand-in.js";
import { linkSolution } from "./link.js";
import { readFileIn } from "./open-hand-in.js";
import { Reference, type Suite } from "./reference.js";
import { Runner } from "./runner.js";
import { type FailedCase, Search } from "./search.js";
import { CheckerError } from "./tasks/checker.js";
import type { JudgeTools, Outcome } from "./trial.js";
import { type Judgment, NAMES_MAX } from "./verdict.js";
import { linkProgram, transcriptsOf } from "./whole-program.js";

/** Each holds an engine. */
const REFERENCES_KEPT = 6;
/** A mistake that makes a loop endless shows in its first rounds. */
const STEPS_CHECKED_IF_SLOW = 4;

export interface Submitted extends HandIn {
  readonly exercise: ExerciseFiles;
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

export interface Built {
  readonly reference: Reference;
  readonly runner: Runner;
  readonly assembled: Assembled;
}

/** Builds the hand-in for the exercise, and lends it ready to run. Throws as `linkSolution` does. */
export async function withSolution<Result>(
  judgeTools: JudgeTools,
  submitted: Submitted,
  work: (built: Built) => Promise<Result>,
): Promise<Result> {
  const { workshop } = judgeTools;
  const exercise = readExercise(submitted.exercise);
  const { manifest, architectures } = exercise;
  const only = architectures.length === 1 ? architectures[0] : undefined;
  const assembled = await assembleHandIn(workshop, submitted, functionsOf(manifest), only);
  const reference = await referenceOf(judgeTools, exercise, assembled.architecture);
  const { offset } = reference.runner.solution;
  const solution = await linkSolution(workshop, manifest, reference.kit, assembled);
  const runner = await Runner.open(judgeTools, { ...solution, offset }, manifest);
  return work({ reference, runner, assembled }).finally(() => runner.close());
}

/** Other mistakes in the case that failed. */
async function warningsOn(
  judgeTools: JudgeTools,
  runner: Runner,
  { verdict, testCase, outcome, mistake }: FailedCase,
): Promise<PlacedWarning[]> {
  const process = await runner.staged(testCase, judgeTools);
  const steps = Math.min(outcome.steps, verdict === "slow" ? STEPS_CHECKED_IF_SLOW : Infinity);
  const { engine } = judgeTools.emulator;
  const warnings = await placedWarnings(
    engine,
    process,
    outcome.ruling?.inputs ?? [],
    false,
    STEP * steps,
  );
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

/** A checker's exit status or crash may tell of its case. */
function withoutCause(error: unknown): never {
  if (!(error instanceof CheckerError)) throw error;
  throw new CheckerError(
    `${CHECKER} gave no ruling on a case of a secret group. To see why, judge this with a copy of the exercise in which no group is secret.`,
  );
}

/** A secret group gives only whether it passed. Even the kind of its failure would tell of its cases. */
async function judgeBuilt(
  judgeTools: JudgeTools,
  { reference, runner, assembled }: Built,
  secret: string,
): Promise<Judgment> {
  const { manifest } = reference.exercise;
  const [open, hidden] = partition(reference.suites, ({ group }) => !group.secret);
  const searchAll = async (suites: readonly Suite[]): Promise<Search[]> => {
    const searches: Search[] = [];
    for (const suite of suites) {
      const drawn = await reference.randomCasesFor(suite.group, secret, judgeTools);
      searches.push(new Search(reference, suite, drawn, runner, judgeTools));
      await searches.at(-1)?.run();
    }
    return searches;
  };
  const shown = await searchAll(open);
  const forbidden = await findForbidden(
    manifest,
    assembled,
    runner.solution,
    runner.monitor.ownInstructions,
  );
  if (forbidden) return { verdict: "forbidden", forbidden };
  const figures = figuresOf(reference, runner, shown);
  const all = [...shown, ...(await searchAll(hidden).catch(withoutCause))];
  const failed = all.filter(({ found }) => found);
  const outcomes = all.flatMap(({ fixed, random }) =>
    [...fixed, ...random].map(({ outcome }) => outcome),
  );
  const accepted = outcomes.filter(({ ruling }) => ruling?.isAccepted);
  const isTooAlike = !areDistinct(manifest, accepted);
  const lost = [
    ...failed.map(({ suite }) => suite.group),
    ...(isTooAlike ? manifest.groups.slice(-1) : []),
  ];
  const groups = outcomesOf(manifest, (name) => lost.every((group) => group.name !== name));
  if (isTooAlike && failed.length === 0)
    return { verdict: "wrong", groups, distinct: manifest.distinct };
  const [first] = failed;
  if (!first?.found)
    return {
      verdict: "passed",
      groups,
      figures,
      warnings: await warningsOnPass(shown[0] as Search),
    };
  const { name, secret: isSecret } = first.suite.group;
  const failedGroup = name ? { name, isSecret } : undefined;
  if (isSecret) return { verdict: "wrong", groups, failedGroup };
  const failure = toFailure(first, first.found);
  const warnings = await warningsOn(judgeTools, runner, first.found);
  return { verdict: first.found.verdict, groups, failedGroup, failure, warnings };
}

const outcomesOf = (
  { groups }: Manifest,
  isPassed: (name: string) => boolean,
): Judgment["groups"] =>
  groups.length > 0
    ? groups.map(({ name, points }) => ({ name, points, isPassed: isPassed(name) }))
    : undefined;

export const areDistinct = (
  { distinct = 0 }: Manifest,
  outcomes: readonly Pick<Outcome, "ruling">[],
): boolean => new Set(outcomes.map(({ ruling }) => ruling?.message)).size >= distinct;

function unassembled({ architectures }: Exercise, fault: BuildFault): Judgment {
  if (fault.kind !== "errors") return { verdict: "unassembled", fault };
  const has64BitLines = fault.diagnostics.some(({ hint }) => hint === "64-bit-register");
  const needsOtherStarter = (has64BitLines && architectures.includes("aarch64")) || undefined;
  return { verdict: "unassembled", architecture: fault.architecture, fault, needsOtherStarter };
}

const named = (paths: readonly string[]): string[] | undefined =>
  paths.length > 0 ? paths.slice(0, NAMES_MAX).map(clipped) : undefined;

/** An open exercise takes anything. It says whether that builds, and keeps what it shows on each example. */
async function receive(judgeTools: JudgeTools, submitted: Submitted): Promise<Judgment> {
  const { paths } = await readFileIn(submitted);
  const taken = { verdict: "handed", files: named(paths) } as const;
  try {
    const program = await linkProgram(judgeTools, submitted);
    const { architecture, unused } = program.assembled;
    const transcripts = await transcriptsOf(judgeTools, program);
    return { ...taken, architecture, unused: named(unused), transcripts };
  } catch (error) {
    if (error instanceof MissingLibraryError) throw error;
    return { ...taken, fault: faultOf(error) };
  }
}

/**
 * Throws if the exercise cannot be run or the host fails, since that is no verdict on the solution.
 * Nor is a judgment for which `isUnjudged` holds.
 * @param secret draws the random cases. Students must not learn it
 */
export async function judge(
  judgeTools: JudgeTools,
  submitted: Submitted,
  secret: string,
): Promise<Judgment> {
  const exercise = readExercise(submitted.exercise);
  if (exercise.manifest.task === "open") return receive(judgeTools, submitted);
  const groups = outcomesOf(exercise.manifest, () => false);
  const work = async (built: Built): Promise<Judgment> => {
    const { architecture, unused } = built.assembled;
    const judgment = await judgeBuilt(judgeTools, built, secret).catch((error): Judgment => {
      if (!(error instanceof CheckerError)) throw error;
      return { verdict: "unassembled", checkerFault: error.message };
    });
    return { groups, ...judgment, architecture, unused: named(unused) };
  };
  return withSolution(judgeTools, submitted, work).catch((error) => {
    if (error instanceof MissingLibraryError) throw error;
    return { groups, ...unassembled(exercise, faultOf(error)) };
  });
}
