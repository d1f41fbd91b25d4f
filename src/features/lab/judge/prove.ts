/** Proves an exercise by running its references, and works out its examples and its par. */

import { sumBy } from "es-toolkit/math";
import { architectureNamed } from "../../../emulator/arch/index.js";
import { placed } from "../../../programs/warnings.js";
import { UnusableError } from "../../../toolchain/fault.js";
import { packagesFor } from "../../../toolchain/toolchain.js";
import { toolsFor } from "../../../toolchain/workshop.js";
import { keyOfCase } from "../exercise/cases.js";
import { CHECKER, MANIFEST } from "../exercise/files.js";
import type { Case } from "../exercise/manifest.js";
import type { Exercise } from "../exercise/read.js";
import { checkNoRepeatedKey } from "../exercise/read-manifest.js";
import { allAgree } from "./compare.js";
import { describeBuildFault, describeCase, MISTAKES } from "./complaints.js";
import { areDistinct, judge, referenceOf } from "./judge.js";
import { budgetFor } from "./limits.js";
import { buildReference, type Reference, type Suite, type TestCase } from "./reference.js";
import { Runner } from "./runner.js";
import type { JudgeTools } from "./trial.js";
import { showCase, showObserved } from "./values.js";
import { clippedParts, type Expected, type Part } from "./verdict.js";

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
  const { manifest } = exercise;
  const givenIn = (values: Case): Part[] => clippedParts(showCase(manifest, values));
  if (manifest.task === "open") {
    const examples = manifest.examples.map((values) => ({ given: givenIn(values), expected: [] }));
    return { examples, par: [] };
  }
  const references = await referencesOf(judgeTools, exercise);
  const examples: Expected["examples"] = [];
  for (const values of manifest.examples) {
    const { parts, ruling } = await (references[0] as Reference).expect({ values }, judgeTools);
    const dialog: Part[] = ruling ? [{ kind: "dialog", text: ruling.dialog }] : [];
    examples.push({
      given: givenIn(values),
      expected: clippedParts([...parts.map(showObserved), ...dialog].filter(({ text }) => text)),
    });
  }
  const par = references.map(({ par, kit }) => ({ ...par, architecture: kit.architecture }));
  return { examples, par };
}

/** Throws unless the reference keeps every rule that a student must. */
function checkRules(
  { kit, runner, exercise }: Reference,
  { fixed }: Suite,
  cases: readonly TestCase[],
): void {
  const name = `${kit.architecture}.s`;
  for (const { values, mistakes } of cases) {
    const [mistake] = placed(runner.solution.program.executable, mistakes);
    if (mistake)
      throw new UnusableError(
        `${name} fails on the case ${describeCase(values)}\n${MISTAKES[mistake.kind]}, at line ${mistake.source?.line}.`,
      );
  }
  const budget = budgetFor(exercise.manifest, "fixed", 0);
  if (sumBy(fixed, ({ cost }) => cost) > budget)
    throw new UnusableError(
      `${name} takes over ${budget.toLocaleString("en-US")} instructions for the fixed cases, where a store counts for more. Use fewer or smaller ones, or raise "limits".`,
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
      const { parts } = await runner.run({ ...testCase, isDisturbed: true }, judgeTools);
      if (!allAgree(exercise.manifest, testCase.parts, parts))
        throw new UnusableError(
          `${kit.architecture}.s gives an address of its own, or a value that it never set, on the case ${describeCase(testCase.values)}\nNo other solution could give the same. Return an index, or fill an "output".`,
        );
    }
  } finally {
    runner.close();
  }
}

/** Returns its fixed and random cases. */
async function proveReference(
  judgeTools: JudgeTools,
  reference: Reference,
  secret: string,
): Promise<TestCase[]> {
  const { manifest } = reference.exercise;
  const all: TestCase[] = [];
  for (const suite of reference.suites) {
    const { cases, flaw } = await reference.randomCasesFor(suite.group, secret, judgeTools);
    if (reference.flaw ?? flaw) throw new UnusableError(reference.flaw ?? flaw);
    checkRules(reference, suite, [...suite.fixed, ...cases, ...suite.secondCalls]);
    all.push(...suite.fixed, ...cases);
  }
  if (manifest.task !== "checker") await checkPortable(judgeTools, reference, all);
  if (areDistinct(manifest, all)) return all;
  throw new UnusableError(
    `${CHECKER} gives ${reference.kit.architecture}.s fewer different messages than "distinct" asks for. Lower that, or add cases.`,
  );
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
  checkNoRepeatedKey(files[MANIFEST] ?? "");
  if (exercise.manifest.task === "open") return;
  const references = await referencesOf(judgeTools, exercise);
  const lists: TestCase[][] = [];
  for (const reference of references)
    lists.push(await proveReference(judgeTools, reference, secret));
  // The cheaper reference may have been given more random cases.
  for (const [at, reference] of exercise.manifest.task === "checker" ? [] : references.entries()) {
    const known = new Map(lists[at]?.map((each) => [keyOfCase(each.values), each]));
    for (const { values, parts } of lists[1 - at] ?? []) {
      const other =
        known.get(keyOfCase(values)) ?? (await reference.expect({ values }, judgeTools));
      if (!allAgree(exercise.manifest, parts, other.parts))
        throw new UnusableError(`arm.s and aarch64.s differ on the case ${describeCase(values)}`);
    }
  }
  for (const { architecture, source } of listing.starters) {
    if (!toolsFor(judgeTools.workshop, architecture)) continue;
    const name = `starter-${architecture}.s`;
    const { verdict, fault, checkerFault } = await judge(
      judgeTools,
      { exercise: files, name, source },
      secret,
    );
    if (checkerFault) throw new UnusableError(`On ${name}: ${checkerFault}`);
    if (fault) throw new UnusableError(`${name} does not build.\n${describeBuildFault(fault)}`);
    if (verdict === "passed")
      throw new UnusableError(
        `The starter for ${architecture} passes as it is. Add cases, or a "result" to compare.`,
      );
  }
}
