/** Picks the sources of one program from a folder that may hold several, and drafts besides. */

import { posix } from "node:path";
import { partition } from "es-toolkit/array";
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
  /** Another source includes it, so it is taken alone only if no other offers the name. */
  readonly isIncluded?: boolean;
}

export interface Selection {
  /** What the program must have. Any one name of each list will do. */
  readonly roots: readonly (readonly string[])[];
  /** The files to take where several have a name, the most wanted first. */
  readonly main?: readonly string[];
}

interface Named extends Unit, ReturnType<typeof namesIn> {}

/** A source with an error is taken to offer what its text does, so that its error is not passed over. */
function named(unit: Unit, sources: Sources): Named {
  if (unit.object) return { ...unit, ...namesIn([unit.object]) };
  const text = withoutComments(sources.get(unit.path) ?? "");
  const namesLike = (pattern: RegExp): string[] =>
    (text.match(pattern) ?? []).flatMap((names) => names.trim().split(/[ \t,]+/));
  const exported = namesLike(/(?<=\.globa?l[ \t])[\w.$, \t]+/g);
  return { ...unit, defined: namesLike(/^[ \t]*[\w.$]+(?=[ \t]*:)/gm), exported, needed: [] };
}

/** The units that have one of the names, in the first pool that has any. */
function offering(
  pools: readonly (readonly Named[])[],
  names: readonly string[],
  list: "exported" | "defined" = "exported",
): Named[] | undefined {
  return pools
    .map((pool) => pool.filter((unit) => names.some((name) => unit[list].includes(name))))
    .find(({ length }) => length > 0);
}

/** @param beside a file that is taken already. The one candidate in its folder needs no question */
function choose(
  all: readonly Named[],
  name: string,
  main: readonly string[],
  beside?: Named,
): Named | undefined {
  // A `_start` that calls a `main` in another file is no second program.
  const callers = all.filter(({ needed }) => needed.includes("main"));
  const candidates = all.length === 2 && callers.length === 1 ? callers : all;
  const isBeside = ({ path }: Named): boolean =>
    posix.dirname(path) === (beside && posix.dirname(beside.path));
  const narrowed = [
    candidates,
    ...main.map((wanted) => candidates.filter(({ path }) => path === wanted)),
    candidates.filter(isBeside),
    ...main.map((wanted) => candidates.filter(({ path }) => posix.basename(path) === wanted)),
  ].find(({ length }) => length === 1);
  if (narrowed || candidates.length === 0) return narrowed?.[0];
  const files = candidates.map(({ path }) => clipped(path));
  throw new BuildError({ kind: "several", name, files });
}

/** The units that have the roots, and those that they need, as a linker takes them from a library. Throws a BuildError. */
export function selectUnits(
  given: readonly Unit[],
  sources: Sources,
  { roots, main = [] }: Selection,
): readonly Unit[] {
  const [included, all] = partition(
    given.map((unit) => named(unit, sources)),
    ({ isIncluded }) => !!isIncluded,
  );
  const [programs, others] = partition(all, ({ exported }) =>
    PROGRAM_STARTS.some((name) => exported.includes(name)),
  );
  const chosen = new Set<Named>();
  for (const names of roots) {
    const candidates = offering([all, included], names) ?? offering([all], names, "defined");
    const root = choose(candidates ?? [], names.at(-1) ?? "", main, [...chosen][0]);
    if (!root) return all;
    chosen.add(root);
  }
  for (const unit of chosen)
    for (const name of unit.needed) {
      if (offering([[...chosen]], [name])) continue;
      const found = choose(offering([others, included, programs], [name]) ?? [], name, main, unit);
      if (found) chosen.add(found);
    }
  return chosen.size > 0 ? [...chosen] : all;
}
