/** A student's record, and all that changes with it: submissions, rankings, the queue and the quota. */

import { difference } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { z } from "zod";
import type { Ranking } from "../../store/backend.js";
import { unlessDamaged } from "../../store/errors.js";
import type { Reader } from "../../store/reader.js";
import type { Store } from "../../store/store.js";
import type { Transaction } from "../../store/transaction.js";
import { keys } from "../keys.js";
import { memberOf, userOf } from "../scores/leagues.js";
import { isBanned, pseudonymIn, readSettings } from "../settings.js";
import { claim } from "../storage/quota.js";
import { type Assignment, readAssignments } from "./assignments.js";
import { type Attempt, noWork, pruned, type Work, workSchema } from "./work.js";

/** The submissions that wait for a verdict, by when each is next tried. The earliest comes first. */
export const UNJUDGED = { name: "unjudged" };
export const MEASURES = ["instructions", "bytes"] as const;
export type Measure = (typeof MEASURES)[number];

/** What a submission's verdict is counted as, in the quota. */
const VERDICT_BYTES = 2048;
/** A claim is rounded up to this, so that most submissions leave the ledger alone. */
const CLAIM_STEP = 64 * 1024;
const ROSTER_PAGE = 1000;

const studentSchema = z.object({ name: z.string(), work: z.array(workSchema) });
export type Student = z.infer<typeof studentSchema>;

export const workOn = (student: Student | undefined, exercise: string): Work =>
  student?.work.find((each) => each.exercise === exercise) ?? noWork(exercise);

export function withWork(student: Student, work: Work): Student {
  return {
    ...student,
    work: [...student.work.filter(({ exercise }) => exercise !== work.exercise), work],
  };
}

export function readStudent(
  reader: Reader,
  venue: string,
  user: string,
): Promise<Student | undefined> {
  return reader.getIfReadable(studentSchema, keys.student(venue, user));
}

/** The fewest come first, so a score is the figure's negative. */
export function labRanking(
  venue: string,
  exercise: string,
  best: { version: string; architecture: string },
  measure: Measure,
): Ranking {
  return { name: `${venue}:lab:${exercise}:${best.version}:${best.architecture}:${measure}` };
}

const rosterOf = (venue: string): Ranking => ({ name: `${venue}:students` });

/** The ids of all who have submitted something in the venue. */
export async function readRoster(store: Store, venue: string): Promise<string[]> {
  const users: string[] = [];
  for (let isMore = true; isMore; ) {
    const page = await store.slice(rosterOf(venue).name, users.length, ROSTER_PAGE);
    users.push(...page.map(({ member }) => userOf(member)));
    isMore = page.length === ROSTER_PAGE;
  }
  return users;
}

function placeBest(
  transaction: Transaction,
  venue: string,
  user: string,
  works: readonly Work[],
  isShown: boolean,
): void {
  for (const { exercise, best } of works)
    for (const figures of best)
      for (const measure of MEASURES)
        transaction.place(
          labRanking(venue, exercise, figures, measure),
          memberOf(user),
          isShown ? -figures[measure] : null,
        );
}

const attemptsOf = (student: Student | undefined): Attempt[] =>
  student?.work.flatMap(({ attempts }) => attempts) ?? [];

function bytesOf(student: Student | undefined): number {
  return (
    Math.ceil(sumBy(attemptsOf(student), ({ size }) => size + VERDICT_BYTES) / CLAIM_STEP) *
    CLAIM_STEP
  );
}

/** With no `after`, the student is erased. */
async function replaceStudent(
  transaction: Transaction,
  venue: string,
  user: string,
  before: Student | undefined,
  after: Student | undefined,
  quota?: number,
): Promise<void> {
  const idsOf = (student?: Student): string[] => attemptsOf(student).map(({ id }) => id);
  for (const id of difference(idsOf(before), idsOf(after))) {
    transaction.delete(keys.submission(venue, id));
    transaction.place(UNJUDGED, `${venue}:${id}`, null);
  }
  const bytes = bytesOf(after);
  if (bytes !== bytesOf(before) || !after)
    await claim(
      transaction,
      venue,
      `student:${pseudonymIn(venue, user)}`,
      bytes ? { bytes } : undefined,
      quota,
    );
  if (!before || !after) transaction.place(rosterOf(venue), memberOf(user), after ? 0 : null);
  if (after) transaction.put(keys.student(venue, user), after);
  else transaction.delete(keys.student(venue, user));
}

/**
 * The one way that a student's record changes.
 * @param quota refuses a change that takes the venue past it
 */
export async function changeStudent(
  transaction: Transaction,
  venue: string,
  user: string,
  change: (student: Student | undefined, assignments: readonly Assignment[]) => Student | undefined,
  quota?: number,
): Promise<Student | undefined> {
  await transaction.lock([keys.student(venue, user)]);
  const before = await transaction.take(studentSchema, keys.student(venue, user));
  const assignments = await readAssignments(transaction, venue);
  const changed = change(before, assignments);
  if (!changed) return undefined;
  const after = { ...changed, work: changed.work.map((work) => pruned(work, assignments)) };
  await replaceStudent(transaction, venue, user, before, after, quota);
  const isShown = !isBanned(await readSettings(transaction, venue), venue, user);
  const rescored = (these: Student | undefined, those: Student | undefined): Work[] =>
    these?.work.filter(({ exercise, best }) => best !== workOn(those, exercise).best) ?? [];
  placeBest(transaction, venue, user, rescored(before, after), false);
  placeBest(transaction, venue, user, rescored(after, before), isShown);
  return after;
}

/** Takes a banned student out of the rankings, or puts them back. */
export async function rankUnlessBanned(
  transaction: Transaction,
  venue: string,
  user: string,
): Promise<void> {
  const isShown = !isBanned(await readSettings(transaction, venue), venue, user);
  placeBest(
    transaction,
    venue,
    user,
    (await readStudent(transaction, venue, user))?.work ?? [],
    isShown,
  );
}

/** Returns false if the record was damaged, and so could not say what else to erase. */
export async function forgetStudent(
  transaction: Transaction,
  venue: string,
  user: string,
): Promise<boolean> {
  const student = await unlessDamaged(transaction.get(studentSchema, keys.student(venue, user)));
  if (student === undefined) return true;
  placeBest(transaction, venue, user, student?.work ?? [], false);
  await replaceStudent(transaction, venue, user, student ?? undefined, undefined);
  return student !== null;
}
