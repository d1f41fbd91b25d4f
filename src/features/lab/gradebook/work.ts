/** What a student has done on one exercise, and which of their submissions are kept. */

import { compact, groupBy, minBy, takeRight } from "es-toolkit/array";
import { pick } from "es-toolkit/object";
import { z } from "zod";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { ARCHITECTURES, architectureSchema } from "../../../emulator/arch/index.js";
import { figuresSchema, VERDICTS } from "../judge/verdict.js";
import type { Assignment } from "./assignments.js";
import { marksSchema } from "./marks.js";
import { storedFileSchema } from "./stored-files.js";

/** For the buttons of the last few verdicts. */
export const LATEST_KEPT = 5;
export const MEASURES = ["instructions", "bytes"] as const;
export type Measure = (typeof MEASURES)[number];

const verdictSchema = z.enum(VERDICTS);

/** A submission, less its source and the details of its verdict. */
const attemptSchema = z.object({
  id: z.string(),
  at: z.number(),
  /** Of its source and its transcripts. */
  size: z.int(),
  stored: storedFileSchema.optional(),
  digest: z.string(),
  assignments: z.array(z.string()),
  /** The version of the exercise that it was last judged by. With any other, it waits. */
  version: z.string().optional(),
  verdict: verdictSchema.optional(),
  architecture: architectureSchema.optional(),
  figures: figuresSchema.optional(),
  /** The points of the groups that passed, if the exercise has groups. */
  score: z.number().optional(),
  isRanked: z.boolean().optional(),
  /** For a best figure that an earlier release kept without its file: which one it is. */
  onlyBy: z.enum(MEASURES).optional(),
  /** It was due to be judged, but its submission could not be read. */
  isLost: z.boolean().optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const workSchema = z.object({
  exercise: z.string(),
  /** The one that was sent last comes last. */
  attempts: z.array(attemptSchema),
  /** How many were ever handed in, by assignment. */
  handedIn: z.record(z.string(), z.int()),
  /** By assignment. A student may see them only once that is published. */
  marks: z.record(z.string(), marksSchema).optional(),
  /** The verdicts that judging again has changed, until the student is told. */
  changes: z.array(
    z.object({ id: z.string(), at: z.number(), was: verdictSchema, now: verdictSchema }),
  ),
});
export type Work = z.infer<typeof workSchema>;

export const noWork = (exercise: string): Work => ({
  exercise,
  attempts: [],
  handedIn: {},
  changes: [],
});

/** @param version the exercise's, as it is now */
export const isWaiting = (attempt: Attempt, version: string | undefined): boolean =>
  !attempt.isLost && attempt.version !== version;

/** In either architecture, unless one is named. */
export function latestPass({ attempts }: Work, architecture?: string): Attempt | undefined {
  const passes = attempts.filter(({ verdict, onlyBy }) => verdict === "passed" && !onlyBy);
  return passes.findLast((each) => !architecture || each.architecture === architecture);
}

/** The ranked pass with the lowest figure. */
export function bestPass(
  attempts: readonly Attempt[],
  architecture: Architecture["name"],
  measure: Measure,
): Attempt | undefined {
  const ranked = attempts.filter((each) => each.isRanked && each.architecture === architecture);
  const passes = ranked.filter(({ onlyBy = measure }) => onlyBy === measure);
  return minBy(passes, ({ figures }) => figures?.[measure] ?? 0);
}

export const handedInTo = ({ attempts }: Work, { id }: Assignment): Attempt[] =>
  attempts.filter(({ assignments }) => assignments.includes(id));

/** Keeps every hand-in, whatever waits, the latest few, and the passes that are played or ranked. */
export function pruned(
  work: Work,
  assignments: readonly Assignment[],
  latestKept = LATEST_KEPT,
): Work {
  const ids = assignments.map(({ id }) => id);
  // Figures for different versions cannot be compared, so each version keeps its own best.
  const byVersion = Object.values(groupBy(work.attempts, ({ version }) => version ?? ""));
  // Those that wait are not counted, or a verdict could go before its student saw it.
  const judged = work.attempts.filter(({ verdict }) => verdict);
  const wanted = new Set([
    ...takeRight(judged, latestKept),
    ...ARCHITECTURES.flatMap(({ name }) => [
      latestPass(work, name),
      ...byVersion.flatMap((some) => MEASURES.map((measure) => bestPass(some, name, measure))),
    ]),
  ]);
  const isKept = (attempt: Attempt): boolean =>
    attempt.assignments.some((id) => ids.includes(id)) ||
    (!attempt.isLost && (!attempt.verdict || wanted.has(attempt)));
  return {
    ...work,
    attempts: work.attempts.filter(isKept),
    handedIn: pick(work.handedIn, ids),
    ...(work.marks && { marks: pick(work.marks, ids) }),
  };
}

export function withNewAttempt(work: Work, attempt: Attempt): Work {
  const counts = attempt.assignments.map((id) => [id, (work.handedIn[id] ?? 0) + 1]);
  return {
    ...work,
    attempts: [...work.attempts, attempt],
    handedIn: { ...work.handedIn, ...Object.fromEntries(counts) },
  };
}

/** Replaces the attempt that has this one's id, and notes a change of its verdict. */
export function withJudged(work: Work, judged: Attempt): Work {
  const { id, at, verdict: now } = judged;
  const was =
    work.changes.find((each) => each.id === id)?.was ??
    work.attempts.find((each) => each.id === id)?.verdict;
  const changes = compact([
    ...work.changes.filter((each) => each.id !== id),
    was && now && was !== now && { id, at, was, now },
  ]);
  return {
    ...work,
    attempts: work.attempts.map((each) => (each.id === id ? judged : each)),
    changes: takeRight(changes, LATEST_KEPT),
  };
}
