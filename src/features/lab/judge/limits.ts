/** How many instructions a reference and a solution may take. These are counts, so time plays no part in a verdict. */

import { attempt } from "es-toolkit/util";
import { type ExerciseFiles, MANIFEST } from "../exercise/files.js";
import { GROUPS_MAX, INSTRUCTIONS_MAX, type Manifest } from "../exercise/manifest.js";

/** What the reference may take for a case. Each `putchar` of a driver is a system call, so it gets more. */
const REFERENCE_MAX = { usual: 1_000_000, withDriver: 10_000_000, inAll: 5_000_000 };
/** A solution may take this many times the reference's instructions, and the floor besides. */
const LIMIT = { times: 40, floor: 200_000, most: 10_000_000 };
/** What each list of cases may cost, unless it costs the reference a good part of that. */
const BUDGETS = { fixed: 10_000_000, random: 5_000_000, extra: 1_000_000 };
/** How many instructions of `limits` make a judgment as long as a program's turn may be. */
const A_TURN = 8_000_000;

type Limited = Pick<Manifest, "task" | "limits">;

/** For one case, and for a group's fixed ones. */
export function referenceLimits({ task, limits }: Limited): { aCase: number; inAll: number } {
  const aCase = limits?.instructions ?? REFERENCE_MAX[task === "driver" ? "withDriver" : "usual"];
  return {
    aCase,
    inAll: Math.max(REFERENCE_MAX.inAll, (task === "driver" && !limits ? 5 : 2) * aCase),
  };
}

const marginOf = ({ limits }: Limited): number => (limits ? 4 : 2);

/** @param charged what the reference took for the case */
export function solutionLimit(manifest: Limited, charged: number): number {
  const usual = Math.min(LIMIT.floor + LIMIT.times * charged, LIMIT.most);
  return Math.max(usual, marginOf(manifest) * charged, manifest.limits?.instructions ?? 0);
}

/** With no reference to go by. */
export const limitOfExample = ({ limits }: Limited): number => limits?.instructions ?? LIMIT.most;

/** @param cost what the list costs the reference */
export function budgetFor(manifest: Limited, list: keyof typeof BUDGETS, cost: number): number {
  const raised = list === "extra" ? 0 : marginOf(manifest) * (manifest.limits?.instructions ?? 0);
  return Math.max(BUDGETS[list], marginOf(manifest) * cost, raised);
}

/** How many turns' CPU time a job on the exercise may take. It reads only what it needs, since it runs in the bot. */
export function turnsFor(files: ExerciseFiles): number {
  const [, manifest] = attempt(() => JSON.parse(files[MANIFEST] ?? ""));
  const instructions = Math.min(Number(manifest?.limits?.instructions) || 0, INSTRUCTIONS_MAX);
  const groups = Math.min(Number(manifest?.groups?.length) || 0, GROUPS_MAX);
  return (1 + groups) * (1 + Math.floor(instructions / A_TURN));
}
