/** Picks the sources of one program from a folder that may hold several, and drafts besides. */

import { posix } from "node:path";
import { compact, partition, uniq } from "es-toolkit/array";
import type { Diagnostic } from "./diagnostics.js";
import { BuildError } from "./fault.js";
import { clipped, type Sources } from "./lines.js";
import { namesIn } from "./objects.js";
import { withoutComments } from "./source.js";

export const PROGRAM_STARTS: readonly string[] = ["_start", "main"];

/** A source that is assembled by itself. */
export interface Unit {
  readonly path: string;
  /** Undefined if it has an error. */
  readonly object?: Buffer;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Selection {
  /** What the program must have. Any one name of each list will do. */
  readonly roots: readonly (readonly string[])[];
  /** The file to take, if several have a root. */
  readonly main?: string;
}

interface Named extends Unit, ReturnType<typeof namesIn> {}

/** A source with an error is taken to offer all of its labels, so that its error is not passed over. */
function named(unit: Unit, sources: Sources): Named {
  if (unit.object) return { ...unit, ...namesIn([unit.object]) };
  const labels = withoutComments(sources.get(unit.path) ?? "").match(
    /^[ \t]*[\w.$]+(?=[ \t]*:)|(?<=\.globa?l[ \t]+)\w+/gm,
  );
  const defined = (labels ?? []).map((label) => label.trim());
  return { ...unit, defined, exported: defined, needed: [] };
}

function having(units: readonly Named[], names: readonly string[]): Named[] {
  const by = (list: "exported" | "defined"): Named[] =>
    units.filter((unit) => names.some((name) => unit[list].includes(name)));
  return by("exported").length > 0 ? by("exported") : by("defined");
}

function rootOf(
  units: readonly Named[],
  names: readonly string[],
  main?: string,
): { root?: Named; rivals: string[] } {
  const all = having(units, names);
  // A `_start` that calls a `main` in another file is no second program.
  const callers = all.filter(({ needed }) => needed.includes("main"));
  const candidates = all.length === 2 && callers.length === 1 ? callers : all;
  if (candidates.length < 2) return { root: candidates[0], rivals: [] };
  const rivals = candidates.map(({ path }) => path);
  const root =
    candidates.find(({ path }) => path === main) ??
    candidates.find(({ path }) => posix.basename(path) === main);
  if (root) return { root, rivals };
  throw new BuildError({ kind: "several", name: names.at(-1) ?? "", files: rivals.map(clipped) });
}

/**
 * The units that have the roots, and those that they need, as a linker takes them from a library.
 * `rivals` are the files that `main` chose between. Throws a BuildError.
 */
export function selectUnits(
  given: readonly Unit[],
  sources: Sources,
  { roots, main }: Selection,
): { units: readonly Unit[]; rivals: string[] } {
  const all = given.map((unit) => named(unit, sources));
  const found = roots.map((names) => rootOf(all, names, main));
  const rivals = uniq(found.flatMap((each) => each.rivals));
  if (roots.length === 0 || found.some(({ root }) => !root)) return { units: given, rivals };
  const chosen = new Set(compact(found.map(({ root }) => root)));
  const [programs, others] = partition(all, ({ exported }) =>
    PROGRAM_STARTS.some((name) => exported.includes(name)),
  );
  for (const { needed } of chosen)
    for (const name of needed) {
      if ([...chosen].some(({ exported }) => exported.includes(name))) continue;
      const offering = (some: readonly Named[]): Named[] =>
        some.filter(({ exported }) => exported.includes(name));
      const pools = [offering(others), offering(programs), having(others, [name])];
      const { root, rivals: more } = rootOf(
        pools.find(({ length }) => length > 0) ?? [],
        [name],
        main,
      );
      if (root) chosen.add(root);
      rivals.push(...more);
    }
  return { units: [...chosen], rivals: uniq(rivals) };
}
