/** Proves an exercise by running its references, and works out its examples and its par. */

import { maxBy } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { isEqual } from "es-toolkit/predicate";
import { architectureNamed } from "../../../emulator/arch/index.js";
import { placed } from "../../../programs/warnings.js";
import { UnusableError } from "../../../toolchain/fault.js";
import { packagesFor } from "../../../toolchain/toolchain.js";
import { toolsFor } from "../../../toolchain/workshop.js";
import { type Exercise, MANIFEST } from "../exercise/read.js";
import { findRepeatedKey } from "../exercise/repeated-key.js";
import { describeBuildFault, describeCase, MISTAKES } from "./complaints.js";
import { judge, referenceOf } from "./judge.js";
import { buildReference, type Reference, type TestCase } from "./reference.js";
import { Runner } from "./runner.js";
import { BUDGETS } from "./search.js";
import type { JudgeTools } from "./trial.js";
import { showCase, showObserved } from "./values.js";
import { clippedParts, type Expected } from "./verdict.js";

/** Moves all that follows it by over a page, and changes the lowest byte of each address. */
const PADDING = ".data\n.space 48\n.text\n.space 4176\n";

/** One for each architecture whose tools the host has. Throws if that is none. */
async function referencesOf(judgeTools: JudgeTools, exercise: Exercise): Promise<Reference[]> {
  const usable = exercise.architectures.filter((name) => toolsFor(judgeTools.workshop, name));
  const references: Reference[] = [];
  for (const name of usable) references.push(await referenceOf(judgeTools, exercise, name));
  if (references.length > 0) return references;
  const packages = exercise.architectures.map((name) => packagesFor(architectureNamed(name)));
  throw new UnusableError(
    `The host lacks the tools for it: sudo apt-get install ${packages.join(" ")}`,
  );
}

export async function runReferences(judgeTools: JudgeTools, exercise: Exercise): Promise<Expected> {
  const references = await referencesOf(judgeTools, exercise);
  const { manifest } = exercise;
  const examples: Expected["examples"] = [];
  for (const values of manifest.examples) {
    const { parts } = await (references[0] as Reference).expect(values, judgeTools.check);
    examples.push({
      given: clippedParts(showCase(manifest, values)),
      expected: clippedParts(parts.map(showObserved).filter(({ text }) => text)),
    });
  }
  const par = references.map(({ par, kit }) => ({ ...par, architecture: kit.architecture }));
  return { examples, par };
}

/** Throws unless the reference keeps every rule that a student must. */
function checkRules({ kit, runner, fixed }: Reference, cases: readonly TestCase[]): void {
  const name = `${kit.architecture}.s`;
  for (const { values, mistakes } of cases) {
    const [mistake] = placed(runner.solution.program.executable, mistakes);
    if (mistake)
      throw new UnusableError(
        `${name} fails on the case ${describeCase(values)}\n${MISTAKES[mistake.kind]}, at line ${mistake.source?.line}.`,
      );
  }
  if (sumBy(fixed, ({ cost }) => cost) > BUDGETS.fixed)
    throw new UnusableError(
      `${name} takes over ${BUDGETS.fixed.toLocaleString("en-US")} instructions for the fixed cases, where a store counts for more. Use fewer or smaller ones.`,
    );
}

/** Throws if the reference gives another answer when its code, its data and its stack are moved. */
async function checkPortable(
  judgeTools: JudgeTools,
  { exercise, kit }: Reference,
  cases: readonly TestCase[],
): Promise<void> {
  const moved = await buildReference(judgeTools.workshop, exercise, kit, PADDING);
  const runner = await Runner.open(judgeTools, moved, exercise.manifest, true);
  try {
    for (const testCase of cases) {
      const { parts } = await runner.run({ ...testCase, isDisturbed: true }, judgeTools.check);
      if (!isEqual(parts, testCase.parts))
        throw new UnusableError(
          `${kit.architecture}.s gives an address of its own, or a value that it never set, on the case ${describeCase(testCase.values)}\nNo other solution could give the same. Return an index, or fill an "output".`,
        );
    }
  } finally {
    runner.close();
  }
}

/**
 * Throws an UnusableError unless the references pass and agree, and each starter builds and fails.
 * @param secret as it will be given to `judge`
 */
export async function prove(
  judgeTools: JudgeTools,
  exercise: Exercise,
  secret: string,
): Promise<void> {
  const { listing, files } = exercise;
  const repeated = findRepeatedKey(files[MANIFEST] ?? "");
  if (repeated)
    throw new UnusableError(
      `${MANIFEST}, line ${repeated.line}: "${repeated.key}" is there twice. Make the two one.`,
    );
  const references = await referencesOf(judgeTools, exercise);
  const lists: (readonly TestCase[])[] = [];
  for (const reference of references) {
    const { fixed, secondCalls } = reference;
    const { cases, flaw } = await reference.randomCasesFor(secret, judgeTools.check);
    if (reference.flaw ?? flaw) throw new UnusableError(reference.flaw ?? flaw);
    checkRules(reference, [...fixed, ...cases, ...secondCalls]);
    await checkPortable(judgeTools, reference, [...fixed, ...cases]);
    lists.push([...fixed, ...cases]);
  }
  // The cheaper reference may have been given more random cases.
  for (const [index, { values, parts }] of (maxBy(lists, ({ length }) => length) ?? []).entries())
    for (const [at, reference] of references.entries()) {
      const other = lists[at]?.[index] ?? (await reference.expect(values, judgeTools.check));
      if (!isEqual(other.parts, parts))
        throw new UnusableError(`arm.s and aarch64.s differ on the case ${describeCase(values)}`);
    }
  for (const { architecture, source } of listing.starters) {
    if (!toolsFor(judgeTools.workshop, architecture)) continue;
    const name = `starter-${architecture}.s`;
    const { verdict, fault } = await judge(judgeTools, { exercise: files, name, source }, secret);
    if (fault) throw new UnusableError(`${name} does not build.\n${describeBuildFault(fault)}`);
    if (verdict === "passed")
      throw new UnusableError(
        `The starter for ${architecture} passes as it is. Add cases, or a "result" to compare.`,
      );
  }
}
