/** A pass's figures, and whether they can be compared with others'. */

import { sumBy } from "es-toolkit/math";
import type { Reference } from "./reference.js";
import type { Runner } from "./runner.js";
import type { CaseResult, Search } from "./search.js";
import type { Judgment } from "./verdict.js";

/** How many times slower, against par, the random cases may be than the fixed ones. */
const UNEVEN = 3;

function paceOf(cases: readonly CaseResult[]): { aCase: number; againstPar: number } {
  const instructions = sumBy(cases, ({ outcome }) => outcome.instructions);
  return {
    aCase: instructions / cases.length,
    againstPar: instructions / sumBy(cases, ({ testCase }) => testCase.instructions),
  };
}

/** Detects a solution that looks up the fixed cases' answers, and computes only the others. */
function isUneven(search: Search): boolean {
  if (search.random.length === 0 || search.fixed.length === 0) return false;
  const [fixed, random] = [paceOf(search.fixed), paceOf(search.random)];
  // A formula that beats the reference's loop gains less on small cases, but is no slower on them.
  const isSlower = random.againstPar > 1 || random.aCase > UNEVEN * fixed.aCase;
  return isSlower && random.againstPar > UNEVEN * fixed.againstPar;
}

/** @param searches of the groups that are not secret */
export function figuresOf(
  { par, callsLibrary }: Reference,
  { startUpCount, solution }: Runner,
  searches: readonly Search[],
): Judgment["figures"] {
  const fixed = searches.flatMap((search) => search.fixed);
  const instructions = startUpCount + sumBy(fixed, ({ outcome }) => outcome.instructions);
  const figures = { instructions, bytes: solution.bytes, par };
  if (searches.at(-1)?.callsLibrary && !callsLibrary) return { ...figures, unranked: "libc" };
  return searches.some(isUneven) ? { ...figures, unranked: "uneven" } : figures;
}
