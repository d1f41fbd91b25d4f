/** What a student has done on one exercise, and which of their submissions are kept. */

import { sortBy, takeRight } from "es-toolkit/array";
import { z } from "zod";
import type { Architecture } from "../../emulator/arch/architecture.js";
import { ARCHITECTURES, architectureSchema } from "../../emulator/arch/index.js";
import { figuresSchema, type Judgment, VERDICTS } from "../../lab/judge/verdict.js";
import { type Assignment, isLate } from "./assignments.js";

/** For the buttons of the last few verdicts. */
export const LATEST_KEPT = 5;

const rankedSchema = figuresSchema.extend({ version: z.string() });

/** A submission, less its source and the details of its verdict. */
const attemptSchema = z.object({
  id: z.string(),
  /** When it arrived. */
  at: z.number(),
  /** Of its source. */
  size: z.int(),
  /** The assignments that it was handed in to. Managers can read only such a submission. */
  assignments: z.array(z.string()),
  /** None while it waits. */
  verdict: z.enum(VERDICTS).optional(),
  architecture: architectureSchema.optional(),
  figures: rankedSchema.optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const workSchema = z.object({
  exercise: z.string(),
  /** The earliest first. */
  attempts: z.array(attemptSchema),
  /** How many were ever handed in, by assignment. */
  handedIn: z.record(z.string(), z.int()),
  /** For each architecture that has passed. The two figures may be of different submissions. */
  best: z.array(rankedSchema.extend({ architecture: architectureSchema })),
});
export type Work = z.infer<typeof workSchema>;

export const noWork = (exercise: string): Work => ({
  exercise,
  attempts: [],
  handedIn: {},
  best: [],
});

export function latestPass(
  { attempts }: Work,
  architecture: Architecture["name"],
): Attempt | undefined {
  return attempts.findLast(
    (each) => each.verdict === "passed" && each.architecture === architecture,
  );
}

/**
 * The best verdict comes first, and then one that is on time. Of passes on time, the best has the
 * fewest instructions, and of late ones it is the earliest. Of anything else it is the latest.
 */
function bestHandedIn({ attempts }: Work, assignment: Assignment): Attempt[] {
  const version = attempts.findLast(({ figures }) => figures)?.figures?.version;
  return sortBy(
    attempts.filter(({ assignments }) => assignments.includes(assignment.id)),
    [
      ({ verdict }) => (verdict ? VERDICTS.indexOf(verdict) : VERDICTS.length),
      ({ at }) => Number(isLate(at, assignment)),
      // Figures for other cases cannot be compared.
      ({ figures }) => Number(figures?.version !== version),
      ({ at, figures }) =>
        figures && isLate(at, assignment) ? at : (figures?.instructions ?? -at),
      ({ figures }) => figures?.bytes,
    ],
  );
}

/** What `results` gives: the best, and if that was late, the best that was on time. */
export function markedIn(work: Work, assignment: Assignment): { best?: Attempt; onTime?: Attempt } {
  const [best, ...others] = bestHandedIn(work, assignment);
  const onTime =
    best && isLate(best.at, assignment)
      ? others.find(({ at }) => !isLate(at, assignment))
      : undefined;
  return { best, onTime };
}

/** Drops the submissions that nothing shows any more. */
export function pruned(work: Work, assignments: readonly Assignment[]): Work {
  const wanted = new Set([
    ...takeRight(work.attempts, LATEST_KEPT),
    ...ARCHITECTURES.map(({ name }) => latestPass(work, name)),
    ...assignments.flatMap((assignment) => Object.values(markedIn(work, assignment))),
  ]);
  const isCurrent = (id: string): boolean => assignments.some((each) => each.id === id);
  return {
    ...work,
    attempts: work.attempts.filter((each) => !each.verdict || wanted.has(each)),
    handedIn: Object.fromEntries(Object.entries(work.handedIn).filter(([id]) => isCurrent(id))),
  };
}

/** A best result stands, unless it was for other cases. */
export function withVerdict(
  work: Work,
  id: string,
  { verdict, architecture, figures }: Judgment,
): Work {
  const ranked = figures && {
    instructions: figures.instructions,
    bytes: figures.bytes,
    version: figures.version,
  };
  const attempts = work.attempts.map((each) =>
    each.id === id ? { ...each, verdict, architecture, figures: ranked } : each,
  );
  if (!ranked || !architecture) return { ...work, attempts };
  const others = work.best.filter((each) => each.architecture !== architecture);
  const old =
    work.best.find(
      (each) => each.architecture === architecture && each.version === ranked.version,
    ) ?? ranked;
  const best = {
    ...ranked,
    architecture,
    instructions: Math.min(old.instructions, ranked.instructions),
    bytes: Math.min(old.bytes, ranked.bytes),
  };
  return { ...work, attempts, best: [...others, best] };
}
