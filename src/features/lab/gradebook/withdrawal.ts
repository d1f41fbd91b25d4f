/** Erasing a student, which withdraws what they have handed in. */

import { union } from "es-toolkit/array";
import { z } from "zod";
import { keys } from "../../../core/keys.js";
import { pseudonymIn } from "../../../core/settings.js";
import type { Reader } from "../../../store/reader.js";
import type { Store } from "../../../store/store.js";
import { SET_ASIDE } from "../../../store/transaction.js";
import { memberOf } from "../../play/scores/leagues.js";
import { type Assignment, readableAssignments } from "./assignments.js";
import {
  readStudent,
  replaceStudent,
  type Student,
  studentSchema,
  submissionIndexOf,
  UNJUDGED,
  unjudgedMember,
} from "./students.js";
import { handedInTo } from "./work.js";

export interface Withdrawal {
  readonly assignment: Assignment;
  readonly exercises: readonly string[];
}

function withdrawalsOf(student: Student | undefined, all: readonly Assignment[]): Withdrawal[] {
  return all.flatMap((assignment) => {
    const works = student?.work.filter((work) => handedInTo(work, assignment).length > 0) ?? [];
    return works.length > 0 ? { assignment, exercises: works.map((each) => each.exercise) } : [];
  });
}

/** What erasing the user would withdraw. */
export async function readWithdrawals(
  store: Store,
  venue: string,
  user: string,
): Promise<Withdrawal[]> {
  const student = await readStudent(store, venue, user);
  return student ? withdrawalsOf(student, await readableAssignments(store, venue)) : [];
}

/** The pseudonyms of those who have withdrawn from the assignment. */
export async function readWithdrawn(reader: Reader, venue: string, id: string): Promise<string[]> {
  return (await reader.getIfReadable(z.array(z.string()), keys.withdrawn(venue, id))) ?? [];
}

export async function forgetStudent(store: Store, venue: string, user: string): Promise<void> {
  const index = submissionIndexOf(venue, user);
  if (!(await readStudent(store, venue, user))) return;
  await store.transact(async (transaction) => {
    const key = keys.student(venue, user);
    const student = await transaction.get(studentSchema, key);
    for (const { assignment } of withdrawalsOf(
      student,
      await readableAssignments(transaction, venue),
    ))
      transaction.put(
        keys.withdrawn(venue, assignment.id),
        union(await readWithdrawn(transaction, venue, assignment.id), [pseudonymIn(venue, user)]),
      );
    await replaceStudent(transaction, venue, user, student, undefined);
    // A record that was once damaged does not lead to all of these.
    for (const id of await store.members(index.name)) {
      transaction.delete(keys.submission(venue, id));
      transaction.place(index, id, null);
      transaction.place(UNJUDGED, unjudgedMember(venue, user, id), null);
    }
    for await (const rankings of store.rankings(`${venue}:lab:`))
      for (const ranking of rankings) transaction.place(ranking, memberOf(user), null);
    for await (const copies of store.keys(`${SET_ASIDE}${key}:`))
      for (const copy of copies) transaction.delete(copy);
  });
}
