/** What a server's managers add and take away: their own exercises, assignments, and old tries. */

import { parse } from "node:path";
import { sortBy } from "es-toolkit/array";
import { sum } from "es-toolkit/math";
import { isEqual } from "es-toolkit/predicate";
import type { Attachment, Caller } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { asText } from "../../../core/wording/escape.js";
import { bytesUsed, claim, readLedger } from "../../../programs/quota.js";
import { UNPACKED_MAX } from "../../../programs/zip.js";
import type { Reader } from "../../../store/reader.js";
import { checkMayAssemble, countRun } from "../../asm/runs.js";
import { versionOf } from "../exercise/version.js";
import { type Assignment, readAssignments, saveAssignments } from "../gradebook/assignments.js";
import {
  changeStudent,
  everyStudent,
  STUDENTS_CLAIM,
  type Student,
} from "../gradebook/students.js";
import { pruned, type Work } from "../gradebook/work.js";
import { proveExerciseJob, unpackExerciseJob } from "../jobs.js";
import type { Summary } from "./exercises.js";
import {
  exerciseName,
  readOwnExercises,
  refuseExercise,
  secretFor,
  summariesSchema,
} from "./exercises.js";
import { courseExercises } from "./shipped.js";

export const EXERCISES_MAX = 100;
const NAME = /^[a-z\d]\w{0,31}$/;

function checkPlaceFor(own: readonly Summary[], name: string): void {
  if (!NAME.test(name)) throw new Refusal("refusal-bad-exercise-name");
  if (own.some((each) => each.name === name)) return;
  if (courseExercises().has(name)) throw new Refusal("refusal-exercise-name-taken", { name });
  if (own.length >= EXERCISES_MAX)
    throw new Refusal("refusal-too-many-exercises", { most: EXERCISES_MAX });
}

/** It is named as was typed, or else by the folder in the zip, or else by the zip. */
export async function uploadExercise(
  caller: Caller,
  sent: Attachment,
  typed?: string,
): Promise<{ name: string; change: "added" | "replaced" | "changed"; hasRandom: boolean }> {
  const {
    arcade: { store, workers, installation },
    place: { venue },
  } = caller;
  checkMayAssemble(caller);
  countRun(caller);
  const zip = await sent.read(UNPACKED_MAX, new Refusal("refusal-exercise-too-big"));
  const { folder, files } = await workers
    .run(unpackExerciseJob, zip, { venue })
    .catch(refuseExercise);
  const name = exerciseName(typed ?? (folder || parse(sent.name).name));
  checkPlaceFor(await readOwnExercises(store, venue), name);
  const job = { files, secret: await secretFor(store, venue) };
  const { hasRandom, ...proven } = await workers
    .run(proveExerciseJob, job, { venue })
    .catch(refuseExercise);
  const stored = { ...proven, files };
  const summary = { name, title: stored.listing.title, version: versionOf(files) };
  return store.transact(async (transaction) => {
    await claim(
      transaction,
      venue,
      `exercise:${name}`,
      { bytes: JSON.stringify(stored).length },
      installation.quota,
    );
    const own = (await transaction.take(summariesSchema, keys.exercises(venue))) ?? [];
    checkPlaceFor(own, name);
    const old = own.find((each) => each.name === name);
    const summaries = [...own.filter((each) => each !== old), summary];
    transaction.put(keys.exercises(venue), sortBy(summaries, ["name"]));
    transaction.put(keys.exercise(venue, name), stored);
    transaction.delete(keys.judged(venue));
    const change = !old ? "added" : old.version === summary.version ? "replaced" : "changed";
    return { name, change, hasRandom };
  });
}

/** Each student has a commit of their own, so that a large class holds nobody up. */
async function changeEveryStudent(
  { arcade: { store }, place: { venue } }: Caller,
  change: (work: readonly Work[], assignments: readonly Assignment[]) => Work[],
): Promise<void> {
  const all = await readAssignments(store, venue);
  for await (const { user, student: seen } of everyStudent(store, venue))
    if (!isEqual(change(seen.work, all), seen.work))
      await changeStudent(
        store,
        venue,
        user,
        ({ student, assignments }) =>
          student && { ...student, work: change(student.work, assignments) },
      );
}

/** Adds up something of every student's. */
export async function countOfClass(
  { arcade: { store }, place: { venue } }: Caller,
  count: (student: Student) => number,
): Promise<number> {
  const counts: number[] = [];
  for await (const { student } of everyStudent(store, venue)) counts.push(count(student));
  return sum(counts);
}

/** Returns the venue's own exercises. Throws unless this is one of them, and no assignment has it. */
export async function checkRemovable(
  reader: Reader,
  venue: string,
  name: string,
): Promise<Summary[]> {
  const own = await readOwnExercises(reader, venue);
  if (!own.some((each) => each.name === name)) throw new Refusal("refusal-not-own-exercise");
  const assignment = (await readAssignments(reader, venue)).find(({ exercises }) =>
    exercises.includes(name),
  );
  if (assignment) throw new Refusal("refusal-exercise-assigned", { name: asText(assignment.name) });
  return own;
}

/** Its submissions and rankings go with it. They go first, so that an interrupted removal can be repeated. */
export async function removeExercise(caller: Caller, name: string): Promise<void> {
  const { store } = caller.arcade;
  const { venue } = caller.place;
  const eraseWork = (): Promise<void> =>
    changeEveryStudent(caller, (work) => work.filter(({ exercise }) => exercise !== name));
  await checkRemovable(store, venue, name);
  await eraseWork();
  await store.transact(async (transaction) => {
    const own = await checkRemovable(transaction, venue, name);
    transaction.put(
      keys.exercises(venue),
      own.filter((each) => each.name !== name),
    );
    transaction.delete(keys.exercise(venue, name));
    await claim(transaction, venue, `exercise:${name}`, undefined);
  });
  // Some may have been sent meanwhile.
  await eraseWork();
}

/** The submissions that only it kept go with it. Passes and rankings stay. */
export async function removeAssignment(caller: Caller, id: string): Promise<void> {
  const { venue } = caller.place;
  await caller.arcade.store.transact(async (transaction) => {
    const all = await readAssignments(transaction, venue);
    saveAssignments(
      transaction,
      venue,
      all.filter((each) => each.id !== id),
    );
    transaction.delete(keys.withdrawn(venue, id));
  });
  await changeEveryStudent(caller, (work, all) => work.map((each) => pruned(each, all)));
}

/** Erases every submission but the hand-ins, and the passes that are played or ranked. */
export function eraseTries(caller: Caller): Promise<void> {
  return changeEveryStudent(caller, (work, all) => work.map((each) => pruned(each, all, 0)));
}

/** In bytes. */
export interface Storage {
  readonly used: number;
  readonly byStudents: number;
  readonly quota: number;
}

export async function readStorage({ arcade, place }: Caller): Promise<Storage> {
  const ledger = await readLedger(arcade.store, place.venue);
  const byStudents = ledger.claims[STUDENTS_CLAIM]?.bytes ?? 0;
  return { used: bytesUsed(ledger), byStudents, quota: arcade.installation.quota };
}
