/** An assignment, with all that is needed to grade any of its students. */

import { sumBy } from "es-toolkit/math";
import type { Caller } from "../../../core/arcade.js";
import { listExercises, type Summary, UNKNOWN_EXERCISE } from "../course/exercises.js";
import { type Assignment, forStudent, worthOf } from "./assignments.js";
import { NO_MARKS } from "./marks.js";
import { type Grade, gradeOf } from "./points.js";
import { type Student, workOn } from "./students.js";
import { type Attempt, handedInTo } from "./work.js";

export interface Sheet {
  readonly assignment: Assignment;
  readonly exercises: readonly Summary[];
  readonly timezone: string;
  /** Who reads it, unless they are a manager. Their own marks wait for publishing, even an assistant's. */
  readonly reader: string | undefined;
}

export type ExerciseGrade = Grade & { readonly exercise: string };

export async function readSheet(
  { arcade, place, player, settings, managesServer }: Caller,
  assignment: Assignment,
): Promise<Sheet> {
  const exercises = await listExercises(arcade.store, place.venue);
  return {
    assignment,
    exercises,
    timezone: settings.timezone,
    reader: managesServer ? undefined : player.id,
  };
}

/** @param wanted by default, the assignment's exercises */
export function gradesOf(
  { assignment, exercises, timezone, reader }: Sheet,
  user: string,
  student: Student | undefined,
  wanted: readonly string[] = assignment.exercises,
): ExerciseGrade[] {
  const own = forStudent(assignment, user);
  // Then no mark has a part in the grade, not even in which hand-in counts.
  const isHidden = user === reader && !assignment.isPublished;
  const mayBeLost = student?.lostIn.includes(assignment.id);
  return wanted.map((exercise) => {
    const { version, scheme } = exercises.find(({ name }) => name === exercise) ?? UNKNOWN_EXERCISE;
    const terms = {
      assignment: own,
      timezone,
      worth: worthOf(assignment, exercise),
      scheme,
      version,
    };
    const work = workOn(student, exercise);
    const marks = (!isHidden && work.marks?.[assignment.id]) || NO_MARKS;
    return { exercise, ...gradeOf(handedInTo(work, assignment), marks, terms, mayBeLost) };
  });
}

/** As a student sees them. */
export const ownGradesOf = (
  sheet: Omit<Sheet, "reader">,
  user: string,
  student?: Student,
): ExerciseGrade[] => gradesOf({ ...sheet, reader: user }, user, student);

export const handInsOf = (student: Student, assignment: Assignment): Attempt[] =>
  student.work.flatMap((work) => handedInTo(work, assignment));

/** Grows with each hand-in and each mark. */
export const changesOf = (student: Student, assignment: Assignment): number =>
  handInsOf(student, assignment).length +
  sumBy(student.work, ({ marks }) => marks?.[assignment.id]?.revision ?? 0);

/** Whether the assignment's review and results list the student. */
export const isListed = (student: Student, assignment: Assignment): boolean =>
  changesOf(student, assignment) > 0 || student.lostIn.includes(assignment.id);
