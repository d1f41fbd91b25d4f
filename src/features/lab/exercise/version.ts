import { createHash } from "node:crypto";
import { type ExerciseFiles, MANIFEST } from "./read.js";

const CODE = /^(supplied-)?(arm|aarch64)\.s$/;

/**
 * A hash of all that can change a verdict. The statement, the starters, the manifest's spacing and
 * the order of its cases cannot.
 */
export function versionOf(files: ExerciseFiles): string {
  const { examples, hidden = [], ...rules } = JSON.parse(files[MANIFEST] ?? "");
  const cases = [...examples, ...hidden].map((each) => JSON.stringify(each)).sort();
  const code = Object.entries(files)
    .filter(([name]) => CODE.test(name))
    .map(([name, text]) => `${name}\n${text.trim()}`)
    .sort();
  return createHash("sha256")
    .update(JSON.stringify([rules, cases, code]))
    .digest("hex")
    .slice(0, 12);
}
