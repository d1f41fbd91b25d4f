/** Erasing a student, which withdraws what they have handed in, and a marker's name. */

import { union } from "es-toolkit/array";
import { isEqual } from "es-toolkit/predicate";
import { z } from "zod";
import { keys } from "../../../core/keys.js";
import { pseudonymIn } from "../../../core/settings.js";
import type { Reader } from "../../../store/reader.js";
import type { Store } from "../../../store/store.js";
import { SET_ASIDE } from "../../../store/transaction.js";
import { memberOf } from "../../play/scores/leagues.js";
import { type Assignment, readableAssignments, saveAssignments } from "./assignments.js";
import { nameMarker } from "./markers.js";
import {
  deleteSubmission,
  exercisesHandedIn,
  readStudent,
  replaceStudent,
  type Student,
  studentSchema,
  submissionIndexOf,
} from "./students.js";

interface Withdrawal {
  readonly assignment: Assignment;
  readonly exercises: readonly string[];
}

async function withdrawalsOf(
  reader: Reader,
  venue: string,
  student?: Student,
): Promise<Withdrawal[]> {
  if (!student) return [];
  return (await readableAssignments(reader, venue))
    .map((assignment) => ({ assignment, exercises: exercisesHandedIn(student, assignment) }))
    .filter(({ exercises }) => exercises.length > 0);
}

/** What erasing the user would withdraw. */
export async function readWithdrawals(
  store: Store,
  venue: string,
  user: string,
): Promise<Withdrawal[]> {
  return withdrawalsOf(store, venue, await readStudent(store, venue, user));
}

/** The pseudonyms of those who have withdrawn from the assignment. */
export async function readWithdrawn(reader: Reader, venue: string, id: string): Promise<string[]> {
  return (await reader.getIfReadable(z.array(z.string()), keys.withdrawn(venue, id))) ?? [];
}

export async function forgetStudent(store: Store, venue: string, user: string): Promise<void> {
  await store.transact(async (transaction) => {
    await nameMarker(transaction, venue, user);
    const all = await readableAssignments(transaction, venue);
    const cleared = all.map((each) => ({
      ...each,
      extensions: each.extensions.filter((extension) => extension.user !== user),
    }));
    if (!isEqual(all, cleared)) saveAssignments(transaction, venue, cleared);
  });
  if (!(await readStudent(store, venue, user))) return;
  await store.transact(async (transaction) => {
    const key = keys.student(venue, user);
    const student = await transaction.get(studentSchema, key);
    for (const { assignment } of await withdrawalsOf(transaction, venue, student))
      transaction.put(
        keys.withdrawn(venue, assignment.id),
        union(await readWithdrawn(transaction, venue, assignment.id), [pseudonymIn(venue, user)]),
      );
    await replaceStudent(transaction, venue, user, student, undefined);
    // A record that was once damaged does not lead to all of these.
    for (const id of await store.members(submissionIndexOf(venue, user).name))
      deleteSubmission(transaction, { venue, user, id });
    for await (const rankings of store.rankings(`${venue}:lab:`))
      for (const ranking of rankings) transaction.place(ranking, memberOf(user), null);
    for (const prefix of [`${SET_ASIDE}${key}:`, keys.handedIn(venue, user)])
      for await (const left of store.keys(prefix))
        for (const each of left) transaction.delete(each);
  });
}
