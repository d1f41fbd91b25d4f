/** A student's record, and all that changes with it: submissions, rankings, the queue and the quota. */

import { difference, differenceBy, sortBy, uniqBy, zip } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { isEqual } from "es-toolkit/predicate";
import { z } from "zod";
import { inBatches } from "../../../core/batches.js";
import { keys } from "../../../core/keys.js";
import { isBanned, readSettings } from "../../../core/settings.js";
import { ARCHITECTURES } from "../../../emulator/arch/index.js";
import { editLedger, type Ledger } from "../../../programs/quota.js";
import type { Ranking } from "../../../store/backend.js";
import { unlessDamaged } from "../../../store/errors.js";
import type { Store } from "../../../store/store.js";
import type { Transaction } from "../../../store/transaction.js";
import { memberOf, userOf } from "../../play/scores/leagues.js";
import { type Assignment, readAssignments } from "./assignments.js";
import { deleteParts, type StoredFile } from "./stored-files.js";
import {
  attemptOf,
  readSubmission,
  type Submission,
  type SubmissionRef,
} from "./stored-submission.js";
import {
  type Attempt,
  bestPass,
  handedInTo,
  MEASURES,
  type Measure,
  noWork,
  pruned,
  type Work,
  withNewAttempt,
  workSchema,
} from "./work.js";

/** The submissions that wait for a verdict, by when each is next tried. The earliest comes first. */
export const UNJUDGED = { name: "unjudged" };
/** The venues that have had a student. */
export const CLASSES = { name: "classes" };
/** The holder of the one claim for all of a venue's students. */
export const STUDENTS_CLAIM = "students";
/** What a submission's verdict is counted as, in the quota. */
const VERDICT_BYTES = 2048;

export const studentSchema = z.object({
  name: z.string(),
  work: z.array(workSchema),
  /** The ids of the assignments whose hand-ins may have been lost with a damaged record. */
  lostIn: z.array(z.string()),
});
export type Student = z.infer<typeof studentSchema>;

export const NEW_STUDENT: Student = { name: "", work: [], lostIn: [] };

export const workOn = (student: Student | undefined, exercise: string): Work =>
  student?.work.find((each) => each.exercise === exercise) ?? noWork(exercise);

export function withWork(student: Student, work: Work): Student {
  const others = student.work.filter(({ exercise }) => exercise !== work.exercise);
  return { ...student, work: [...others, work] };
}

export const exercisesHandedIn = ({ work }: Student, assignment: Assignment): string[] =>
  work.filter((each) => handedInTo(each, assignment).length > 0).map(({ exercise }) => exercise);

const attemptsOf = (student: Student | undefined): Attempt[] =>
  student?.work.flatMap(({ attempts }) => attempts) ?? [];

export const filesOfStudent = (student: Student | undefined): StoredFile[] =>
  uniqBy(
    attemptsOf(student).flatMap(({ stored }) => stored ?? []),
    ({ hash }) => hash,
  );

/** A second copy is stored, since nothing else could rebuild a damaged record's marks. */
const marksCopySchema = z.array(workSchema.pick({ exercise: true, marks: true }));

const marksOf = (student: Student | undefined): z.infer<typeof marksCopySchema> =>
  (student?.work ?? []).flatMap(({ exercise, marks }) =>
    Object.keys(marks ?? {}).length > 0 ? { exercise, marks } : [],
  );

export const bytesOf = (student: Student | undefined): number =>
  sumBy(attemptsOf(student), ({ size }) => size + VERDICT_BYTES) +
  sumBy(filesOfStudent(student), ({ size }) => size) +
  sumBy(marksOf(student), (marks) => 2 * Buffer.byteLength(JSON.stringify(marks)));

export const unjudgedMember = (venue: string, user: string, id: string): string =>
  `${venue}:${user}:${id}`;

/** The fewest come first, so a score is the figure's negative. */
export function labRanking(
  venue: string,
  exercise: string,
  architecture: string,
  measure: Measure,
): Ranking {
  return { name: `${venue}:lab:${exercise}:${architecture}:${measure}` };
}

const rosterOf = (venue: string): Ranking => ({ name: `${venue}:students` });

/** The ids of a student's submissions, for when their record cannot say. */
export const submissionIndexOf = (venue: string, user: string): Ranking => ({
  name: `${venue}:submissions:${user}`,
});

/** Puts each of the student's best figures in its ranking, or takes them all out. */
export function placeBest(
  transaction: Transaction,
  venue: string,
  user: string,
  works: readonly Work[],
  isShown: boolean,
): void {
  for (const { exercise, attempts } of works)
    for (const { name } of ARCHITECTURES)
      for (const measure of MEASURES) {
        const best = bestPass(attempts, name, measure)?.figures;
        const ranking = labRanking(venue, exercise, name, measure);
        if (best) transaction.place(ranking, memberOf(user), isShown ? -best[measure] : null);
      }
}

/** Sets the record aside if it is damaged, and makes it again from the submissions. */
function rebuildStudent(store: Store, venue: string, user: string): Promise<Student> {
  return store.transact(async (transaction) => {
    const mended = await transaction.take(studentSchema, keys.student(venue, user));
    if (mended) return mended;
    const ids = await store.members(submissionIndexOf(venue, user).name);
    const found: (Submission & { id: string })[] = [];
    for await (const batch of inBatches(ids))
      for (const id of batch) {
        const sent = await readSubmission(store, venue, id);
        if (sent) found.push({ ...sent, id });
      }
    const isWhole = ids.length > 0 && found.length === ids.length;
    const lostIn = isWhole ? [] : (await readAssignments(store, venue)).map(({ id }) => id);
    let student = { ...NEW_STUDENT, lostIn };
    for (const sent of sortBy(found, ["at"])) {
      const work = withNewAttempt(workOn(student, sent.exercise), attemptOf(sent.id, sent));
      student = withWork({ ...student, name: sent.studentName }, work);
    }
    for (const copy of (await transaction.getIfReadable(
      marksCopySchema,
      keys.marks(venue, user),
    )) ?? [])
      student = withWork(student, { ...workOn(student, copy.exercise), ...copy });
    transaction.put(keys.student(venue, user), student);
    return student;
  });
}

/** A record that is damaged or lost is rebuilt. */
export async function readStudent(
  store: Store,
  venue: string,
  user: string,
): Promise<Student | undefined> {
  const student = await unlessDamaged(store.get(studentSchema, keys.student(venue, user)));
  if (student) return student;
  const isLost = student === null || (await store.sizeOf(submissionIndexOf(venue, user).name)) > 0;
  return isLost ? rebuildStudent(store, venue, user) : undefined;
}

export function deleteSubmission(
  transaction: Transaction,
  { venue, user, id }: SubmissionRef,
): void {
  transaction.delete(keys.submission(venue, id));
  transaction.place(submissionIndexOf(venue, user), id, null);
  transaction.place(UNJUDGED, unjudgedMember(venue, user, id), null);
}

/**
 * With no `after`, the student is erased. It takes them out of the rankings, for `placeBest` to put back.
 * @param quota refuses a change that takes the venue past it
 */
export async function replaceStudent(
  transaction: Transaction,
  venue: string,
  user: string,
  before: Student | undefined,
  after: Student | undefined,
  quota?: number,
): Promise<void> {
  const idsOf = (student?: Student): string[] => attemptsOf(student).map(({ id }) => id);
  const [had, has] = [idsOf(before), idsOf(after)];
  for (const id of difference(has, had)) transaction.place(submissionIndexOf(venue, user), id, 0);
  for (const id of difference(had, has)) deleteSubmission(transaction, { venue, user, id });
  for (const file of differenceBy(
    filesOfStudent(before),
    filesOfStudent(after),
    ({ hash }) => hash,
  ))
    deleteParts(transaction, { venue, user }, file);
  const marks = marksOf(after);
  if (marks.length === 0 && (!after || marksOf(before).length > 0))
    transaction.delete(keys.marks(venue, user));
  else if (!isEqual(marksOf(before), marks)) transaction.put(keys.marks(venue, user), marks);
  const added = bytesOf(after) - bytesOf(before);
  const addToClaim = ({ claims }: Ledger): void => {
    claims[STUDENTS_CLAIM] = { bytes: Math.max(0, (claims[STUDENTS_CLAIM]?.bytes ?? 0) + added) };
  };
  if (added !== 0) await editLedger(transaction, venue, addToClaim, quota);
  placeBest(transaction, venue, user, before?.work ?? [], false);
  if (!before || !after) transaction.place(rosterOf(venue), memberOf(user), after ? 0 : null);
  if (!after) return transaction.delete(keys.student(venue, user));
  if (!before) transaction.place(CLASSES, venue, 0);
  transaction.put(keys.student(venue, user), after);
}

export interface StudentEdit {
  readonly student: Student | undefined;
  readonly assignments: readonly Assignment[];
  readonly transaction: Transaction;
}

/**
 * The one way that a student's record changes. It is one commit, with whatever else `change` writes.
 * @param change returns nothing to leave the record alone
 */
export async function changeStudent(
  store: Store,
  venue: string,
  user: string,
  change: (edit: StudentEdit) => Student | undefined | Promise<Student | undefined>,
  quota?: number,
): Promise<void> {
  await readStudent(store, venue, user);
  await store.transact(async (transaction) => {
    await transaction.lock([keys.student(venue, user)]);
    const student = await transaction.get(studentSchema, keys.student(venue, user));
    const assignments = await readAssignments(transaction, venue);
    const changed = await change({ student, assignments, transaction });
    if (!changed) return;
    const after = { ...changed, work: changed.work.map((work) => pruned(work, assignments)) };
    await replaceStudent(transaction, venue, user, student, after, quota);
    const isShown = !isBanned(await readSettings(transaction, venue), venue, user);
    placeBest(transaction, venue, user, after.work, isShown);
  });
}

/** Takes a banned student out of the rankings, or puts them back. */
export function rankUnlessBanned(store: Store, venue: string, user: string): Promise<void> {
  return changeStudent(store, venue, user, ({ student }) => student);
}

/** Everyone on the roster, a few at a time. Nobody is left out for a damaged or missing record. */
export async function* everyStudent(
  store: Store,
  venue: string,
): AsyncGenerator<{ user: string; student: Student }> {
  for await (const batch of inBatches(await store.members(rosterOf(venue).name))) {
    const users = batch.map(userOf);
    const wanted = users.map((user) => keys.student(venue, user));
    for (const [user, found] of zip(users, await store.getMany(studentSchema, wanted))) {
      const student =
        found && !(found instanceof Error) ? found : await readStudent(store, venue, user);
      if (student) yield { user, student };
    }
  }
}
