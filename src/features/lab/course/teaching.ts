/** What a server's managers add and take away: their own exercises, assignments, and old tries. */

import { parse } from "node:path";
import { sortBy } from "es-toolkit/array";
import { isEqual } from "es-toolkit/predicate";
import type { Attachment, Caller } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { asText } from "../../../core/wording/escape.js";
import { claim } from "../../../programs/quota.js";
import { UNPACKED_MAX } from "../../../programs/zip.js";
import type { Reader } from "../../../store/reader.js";
import { checkMayAssemble, countRun } from "../../asm/runs.js";
import { isOpen } from "../exercise/files.js";
import {
  type Assignment,
  readAssignments,
  saveAssignments,
  withExercise,
} from "../gradebook/assignments.js";
import {
  changeStudent,
  everyStudent,
  type Student,
  type StudentEdit,
} from "../gradebook/students.js";
import { pruned, type Work } from "../gradebook/work.js";
import { proveExerciseJob, unpackExerciseJob } from "../jobs.js";
import {
  exerciseName,
  readOwnExercises,
  refuseExercise,
  type Summary,
  secretFor,
  summariesSchema,
  summarize,
} from "./exercises.js";
import { courseExercises } from "./shipped.js";

const EXERCISES_MAX = 100;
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
): Promise<{
  name: string;
  change: "added" | "replaced" | "changed";
  hasRandom: boolean;
  isOpen: boolean;
}> {
  const { store, workers, installation } = caller.arcade;
  const { venue } = caller.place;
  checkMayAssemble(caller);
  countRun(caller);
  const bytes = await sent.read(UNPACKED_MAX, new Refusal("refusal-exercise-too-big"));
  const { folder, files } = await workers
    .run(unpackExerciseJob, { name: sent.name, bytes }, { venue })
    .catch(refuseExercise);
  const name = exerciseName(typed ?? (folder || parse(sent.name).name));
  checkPlaceFor(await readOwnExercises(store, venue), name);
  const job = { files, secret: await secretFor(store, venue) };
  const { hasRandom, ...proven } = await workers
    .run(proveExerciseJob, job, { venue })
    .catch(refuseExercise);
  const stored = { ...proven, files };
  const summary = summarize(name, stored);
  return store.transact(async (transaction) => {
    const bytes = JSON.stringify(stored).length;
    await claim(transaction, venue, `exercise:${name}`, { bytes }, installation.quota);
    const own = (await transaction.take(summariesSchema, keys.exercises(venue))) ?? [];
    checkPlaceFor(own, name);
    const old = own.find((each) => each.name === name);
    const summaries = [...own.filter((each) => each !== old), summary];
    transaction.put(keys.exercises(venue), sortBy(summaries, ["name"]));
    transaction.put(keys.exercise(venue, name), stored);
    transaction.delete(keys.judged(venue));
    const change = !old ? "added" : old.version === summary.version ? "replaced" : "changed";
    return { name, change, hasRandom, isOpen: isOpen(files) };
  });
}

/** Each student has a commit of their own, so that a large class holds nobody up. */
async function changeEveryStudent(
  { arcade: { store }, place: { venue } }: Caller,
  change: (work: readonly Work[], assignments: readonly Assignment[]) => Work[],
): Promise<void> {
  const all = await readAssignments(store, venue);
  const changed = ({ student, assignments }: StudentEdit): Student | undefined =>
    student && { ...student, work: change(student.work, assignments) };
  for await (const { user, student } of everyStudent(store, venue))
    if (!isEqual(change(student.work, all), student.work))
      await changeStudent(store, venue, user, changed);
}

/** Adds up something of every student's. */
export async function countOfClass(
  { arcade: { store }, place: { venue } }: Caller,
  count: (student: Student) => number,
): Promise<number> {
  let total = 0;
  for await (const { student } of everyStudent(store, venue)) total += count(student);
  return total;
}

/** Returns the venue's own exercises. Throws unless this is one of them, and no assignment has it. */
export async function checkRemovable(
  reader: Reader,
  venue: string,
  name: string,
): Promise<Summary[]> {
  const own = await readOwnExercises(reader, venue);
  if (!own.some((each) => each.name === name)) throw new Refusal("refusal-not-own-exercise");
  const [assignment] = withExercise(await readAssignments(reader, venue), name);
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
    const others = own.filter((each) => each.name !== name);
    transaction.put(keys.exercises(venue), others);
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
    const others = (await readAssignments(transaction, venue)).filter((each) => each.id !== id);
    saveAssignments(transaction, venue, others);
    transaction.delete(keys.withdrawn(venue, id));
  });
  await changeEveryStudent(caller, (work, all) => work.map((each) => pruned(each, all)));
}

/** Erases every submission but the hand-ins, and the passes that are played or ranked. */
export function eraseTries(caller: Caller): Promise<void> {
  return changeEveryStudent(caller, (work, all) => work.map((each) => pruned(each, all, 0)));
}
