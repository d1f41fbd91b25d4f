/** Judges solutions. It runs in a worker, and keeps the references that it has built. */

import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Architecture } from "../../emulator/arch/architecture.js";
import type { Engine } from "../../emulator/engine.js";
import { MissingLibraryError } from "../../emulator/libraries.js";
import type { Process } from "../../emulator/process.js";
import { assembleFiles } from "../assemble.js";
import { type Exercise, type ExerciseFiles, readExercise } from "../exercise/read.js";
import { faultOf } from "../fault.js";
import { type PlacedWarning, placedWarnings } from "../warnings.js";
import type { Workshop } from "../workshop.js";
import { describeFailure } from "./failure.js";
import { linkSolution } from "./link.js";
import { type Expectation, Reference } from "./reference.js";
import { type Check, Runner } from "./runner.js";
import { findFailure } from "./search.js";
import type { Judgment } from "./verdict.js";

/** Each holds an engine. */
const REFERENCES_KEPT = 6;

export interface Submitted {
  readonly exercise: ExerciseFiles;
  /** The file's name, as `safeName` gives it. */
  readonly name: string;
  readonly source: string;
}

/** What the judge borrows from its worker. */
export interface Court {
  readonly engine: Engine;
  readonly workshop: Workshop;
  readonly check: Check;
}

const references = new LRUCache<string, Reference>({
  max: REFERENCES_KEPT,
  dispose: (reference) => reference.close(),
});

/** Throws an ExerciseError. */
export async function referenceOf(
  { engine, workshop, check }: Court,
  exercise: Exercise,
  architecture: Architecture["name"],
): Promise<Reference> {
  const key = createHash("sha256")
    .update(JSON.stringify([exercise.files, architecture]))
    .digest("hex");
  const known = references.get(key);
  if (known && !known.hasCrashed) return known;
  const reference = await Reference.open(engine, workshop, exercise, architecture, check);
  references.set(key, reference);
  return reference;
}

/** Builds the source for the exercise, and lends it ready to run. Throws as `linkSolution` does. */
export async function withSolution<Result>(
  court: Court,
  { exercise: files, name, source }: Submitted,
  work: (reference: Reference, runner: Runner) => Promise<Result>,
): Promise<Result> {
  const { engine, workshop, check } = court;
  const exercise = readExercise(files);
  const { manifest, architectures } = exercise;
  const only = architectures.length === 1 ? architectures[0] : undefined;
  const assembled = await assembleFiles(workshop, new Map([[name, Buffer.from(source)]]), only);
  const reference = await referenceOf(court, exercise, assembled.architecture);
  const solution = await linkSolution(workshop, manifest, reference.kit, assembled);
  const runner = await Runner.open(engine, solution, manifest, check);
  return work(reference, runner).finally(() => runner.close());
}

async function judgeBuilt(
  { engine, check }: Court,
  reference: Reference,
  runner: Runner,
  seed: number,
): Promise<Judgment> {
  const { fixed, version, par, kit, exercise } = reference;
  const found = await findFailure(reference, runner, seed, check);
  const trial = found?.expectation ?? (fixed[0] as Expectation);
  const common = {
    architecture: kit.architecture,
    warnings: await boardWarnings(engine, await runner.staged(trial, check)),
  };
  if (found)
    return {
      ...common,
      verdict: found.verdict,
      failure: describeFailure(exercise.manifest, found),
    };
  const instructions = await runner.count(async () => {
    for (const each of fixed) await runner.run(each, check);
  });
  return {
    ...common,
    verdict: "passed",
    figures: { instructions, bytes: runner.solution.bytes, version, par },
  };
}

/** The judge names a register that was not restored by itself, so those warnings would say it twice. */
async function boardWarnings(engine: Engine, process: Process): Promise<PlacedWarning[]> {
  const warnings = await placedWarnings(engine, process, [], false);
  return warnings.filter(({ kind }) => kind !== "clobbered" && kind !== "sp-changed");
}

/**
 * Throws if the host or the exercise is at fault, since that is no verdict on the solution.
 * @param seed draws the random cases
 */
export async function judge(court: Court, submitted: Submitted, seed: number): Promise<Judgment> {
  try {
    return await withSolution(court, submitted, (reference, runner) =>
      judgeBuilt(court, reference, runner, seed),
    );
  } catch (error) {
    if (error instanceof MissingLibraryError) throw error;
    const fault = faultOf(error);
    if (fault.kind === "no-tools") throw new Error(`The host lacks ${fault.packages}.`);
    return {
      verdict: "unassembled",
      architecture: fault.kind === "errors" ? fault.architecture : undefined,
      fault,
    };
  }
}
