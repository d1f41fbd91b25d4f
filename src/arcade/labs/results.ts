/** What has been handed in to an assignment, for its server's managers. */

import { setImmediate } from "node:timers/promises";
import type { Caller } from "../arcade.js";
import { keys } from "../keys.js";
import type { Assignment } from "./assignments.js";
import { type StoredSubmission, storedSubmissionSchema } from "./judging.js";
import { readRoster, readStudent, workOn } from "./students.js";
import { type Attempt, markedIn } from "./work.js";

export interface ResultRow {
  readonly user: string;
  readonly name: string;
  readonly exercise: string;
  readonly attempts: number;
  /** None if nothing was handed in. */
  readonly best?: Attempt;
  /** Only if the best was late. */
  readonly onTime?: Attempt;
  /** A submission still waits, so the row may yet get better. */
  readonly isWaiting: boolean;
}

/** A row for each exercise, for each student who has handed in any of them. By name. */
export async function readResults(
  { arcade: { store }, place: { venue }, settings }: Caller,
  assignment: Assignment,
): Promise<ResultRow[]> {
  const rows: ResultRow[] = [];
  for (const user of await readRoster(store, venue)) {
    const student = await readStudent(store, venue, user);
    const own = assignment.exercises.map((exercise) => {
      const work = workOn(student, exercise);
      const isWaiting = work.attempts.some(
        ({ verdict, assignments }) => !verdict && assignments.includes(assignment.id),
      );
      const attempts = work.handedIn[assignment.id] ?? 0;
      return {
        user,
        name: student?.name ?? "",
        exercise,
        attempts,
        ...markedIn(work, assignment),
        isWaiting,
      };
    });
    if (own.some(({ attempts }) => attempts > 0)) rows.push(...own);
    // SQLite answers without yielding.
    await setImmediate();
  }
  const { compare } = new Intl.Collator(settings.language);
  return rows.sort((a, b) => compare(a.name, b.name));
}

export function readHandedIn(
  { arcade, place }: Caller,
  { id }: Attempt,
): Promise<StoredSubmission | undefined> {
  return arcade.store.getIfReadable(storedSubmissionSchema, keys.submission(place.venue, id));
}
