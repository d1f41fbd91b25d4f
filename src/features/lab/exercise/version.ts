import { createHash } from "node:crypto";
import { type ExerciseFiles, MANIFEST } from "./files.js";

const NOT_CODE = /^(exercise\.json|statement\.md|starter-.*)$/;

const inOneOrder = (cases: unknown[]): string[] => cases.map((each) => JSON.stringify(each)).sort();

/**
 * A hash of all that can change a verdict. The statement, the starters, the rubric, the manifest's
 * spacing and the order of its cases cannot.
 */
export function versionOf(files: ExerciseFiles): string {
  const { examples = [], hidden = [], rubric: _, ...rules } = JSON.parse(files[MANIFEST] ?? "{}");
  for (const group of rules.groups ?? []) group.cases &&= inOneOrder(group.cases);
  const cases = inOneOrder([...examples, ...hidden]);
  const code = Object.entries(files)
    .filter(([name]) => !NOT_CODE.test(name))
    .map(([name, text]) => `${name}\n${text.trim()}`)
    .sort();
  return createHash("sha256")
    .update(JSON.stringify([rules, cases, code]))
    .digest("hex")
    .slice(0, 12);
}
