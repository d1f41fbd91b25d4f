/** Proves an exercise by running its references, and works out its examples and its par. */

import { isEqual } from "es-toolkit/predicate";
import fc from "fast-check";
import type { z } from "zod";
import { architectureNamed } from "../../emulator/arch/index.js";
import { type Case, faultInCase, fixedCasesOf, type Manifest } from "../exercise/manifest.js";
import { randomCasesOf } from "../exercise/random.js";
import { type Exercise, ExerciseError } from "../exercise/read.js";
import { packagesFor } from "../toolchain.js";
import { toolsFor } from "../workshop.js";
import { type Court, judge, referenceOf } from "./judge.js";
import { describeBuildFault, describeCase, type Reference } from "./reference.js";
import { showCase } from "./values.js";
import { clippedParts, type Part } from "./verdict.js";
import { CAUSE_MAX, type unusableSchema, type Worked } from "./worked.js";

const RANDOM_CASES = 100;

/** Gives an ExerciseError as a result, since a worker cannot throw one to the bot. */
export async function orUnusable<Result>(
  work: () => Promise<Result>,
): Promise<Result | z.infer<typeof unusableSchema>> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ExerciseError)) throw error;
    return { unusable: error.message.slice(0, CAUSE_MAX) };
  }
}

/** For each architecture that this host has the tools of. */
async function referencesOf(
  court: Court,
  exercise: Exercise,
): Promise<[Reference, ...Reference[]]> {
  const usable = exercise.architectures.filter((name) => toolsFor(court.workshop, name));
  const references: Reference[] = [];
  for (const name of usable) references.push(await referenceOf(court, exercise, name));
  const [first, ...others] = references;
  if (first) return [first, ...others];
  const packages = exercise.architectures.map((name) => packagesFor(architectureNamed(name)));
  throw new ExerciseError(
    `The host lacks the tools for it: sudo apt-get install ${packages.join(" ")}`,
  );
}

export async function workOut(court: Court, exercise: Exercise): Promise<Worked> {
  const references = await referencesOf(court, exercise);
  const [{ version, fixed }] = references;
  const { manifest } = exercise;
  return {
    version,
    examples: fixed.slice(0, manifest.examples.length).map(({ values, parts }) => ({
      given: clippedParts(showCase(manifest, values)),
      expected: clippedParts(parts.filter(({ text }) => text)),
    })),
    par: references.map(({ par, kit }) => ({ ...par, architecture: kit.architecture })),
  };
}

function drawCases(manifest: Manifest): Case[] {
  try {
    const cases = randomCasesOf(manifest);
    return cases ? fc.sample(cases, { seed: 0, numRuns: RANDOM_CASES }) : [];
  } catch (error) {
    throw new ExerciseError(`"random" cannot be drawn from: ${(error as Error).message}`);
  }
}

/** Throws an ExerciseError unless the references pass and agree, and each starter builds and fails. */
export async function prove(court: Court, exercise: Exercise): Promise<void> {
  const { manifest, listing, files } = exercise;
  const references = await referencesOf(court, exercise);
  for (const values of [...fixedCasesOf(manifest), ...drawCases(manifest)]) {
    const fault = faultInCase(manifest, values);
    if (fault) throw new ExerciseError(`A random case is ${describeCase(values)}, but ${fault}.`);
    const outcomes: (readonly Part[])[] = [];
    for (const reference of references)
      outcomes.push((await reference.expect(values, court.check)).parts);
    if (!outcomes.every((parts) => isEqual(parts, outcomes[0])))
      throw new ExerciseError(`arm.s and aarch64.s differ on the case ${describeCase(values)}`);
  }
  for (const { architecture, source } of listing.starters) {
    if (!toolsFor(court.workshop, architecture)) continue;
    const name = `starter-${architecture}.s`;
    const { verdict, fault } = await judge(court, { exercise: files, name, source }, 0);
    if (fault) throw new ExerciseError(`${name} does not build.\n${describeBuildFault(fault)}`);
    if (verdict === "passed")
      throw new ExerciseError(
        `The starter for ${architecture} passes as it is. Add cases, or a "result" to compare.`,
      );
  }
}
