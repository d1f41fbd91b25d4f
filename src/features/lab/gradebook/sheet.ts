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
}

export type ExerciseGrade = Grade & { readonly exercise: string };

export async function readSheet(
  { arcade, place, settings }: Caller,
  assignment: Assignment,
): Promise<Sheet> {
  const exercises = await listExercises(arcade.store, place.venue);
  return { assignment, exercises, timezone: settings.timezone };
}

/** @param wanted by default, the assignment's exercises */
export function gradesOf(
  { assignment, exercises, timezone }: Sheet,
  user: string,
  student: Student | undefined,
  wanted: readonly string[] = assignment.exercises,
): ExerciseGrade[] {
  const own = forStudent(assignment, user);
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
    const marks = work.marks?.[assignment.id] ?? NO_MARKS;
    return { exercise, ...gradeOf(handedInTo(work, assignment), marks, terms, mayBeLost) };
  });
}

/** What a student may see of their own. Before publishing, no mark has a part in it, even in which hand-in counts. */
export function ownGradesOf(sheet: Sheet, user: string, student?: Student): ExerciseGrade[] {
  const unmarked = student && {
    ...student,
    work: student.work.map((work) => ({ ...work, marks: undefined })),
  };
  return gradesOf(sheet, user, sheet.assignment.isPublished ? student : unmarked);
}

export const handInsOf = (student: Student, assignment: Assignment): Attempt[] =>
  student.work.flatMap((work) => handedInTo(work, assignment));

/** Grows with each hand-in and each mark. */
export const changesOf = (student: Student, assignment: Assignment): number =>
  handInsOf(student, assignment).length +
  sumBy(student.work, ({ marks }) => marks?.[assignment.id]?.revision ?? 0);

/** Whether the assignment's review and results list the student. */
export const isListed = (student: Student, assignment: Assignment): boolean =>
  changesOf(student, assignment) > 0 || student.lostIn.includes(assignment.id);
