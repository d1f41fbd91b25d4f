/** Where a student stands in the course and in the assignments. */

import { minBy } from "es-toolkit/array";
import type { Caller } from "../../../core/arcade.js";
import {
  type Assignment,
  isClosed,
  isLate,
  readOwnAssignments,
  withExercise,
} from "../gradebook/assignments.js";
import { changeStudent, readStudent, type Student, workOn } from "../gradebook/students.js";
import { handedInTo, type Work } from "../gradebook/work.js";
import { isDone } from "../judge/verdict.js";
import { listExercises, type Summary } from "./exercises.js";

export interface ExerciseProgress extends Summary {
  readonly work: Work;
  readonly isPassed: boolean;
  /** The open assignments that have it, and to which no pass has been handed in. */
  readonly owedTo: readonly Assignment[];
}

export interface Progress {
  readonly exercises: readonly ExerciseProgress[];
  /** With the student's own dates. */
  readonly assignments: readonly Assignment[];
  readonly student: Student | undefined;
}

export async function readProgress(caller: Caller): Promise<Progress> {
  const { arcade, place, player } = caller;
  const [summaries, student, assignments] = await Promise.all([
    listExercises(arcade.store, place.venue),
    readStudent(arcade.store, place.venue, player.id),
    readOwnAssignments(caller),
  ]);
  const open = assignments.filter((each) => !isClosed(Date.now(), each));
  const exercises = summaries.map((summary) => {
    const work = workOn(student, summary.name);
    const owedTo = withExercise(open, summary.name).filter(
      (each) => !handedInTo(work, each).some(({ verdict }) => isDone(verdict)),
    );
    const isPassed = work.attempts.some(({ verdict, onlyBy }) => isDone(verdict) && !onlyBy);
    return { ...summary, work, isPassed, owedTo };
  });
  return { exercises, assignments, student };
}

/**
 * The exercise that is due soonest. With none due, the first that is not passed, looking from
 * `after` on and wrapping around. With all passed, one that is overdue.
 */
export function nextExercise(
  { exercises }: Progress,
  after?: string,
): ExerciseProgress | undefined {
  const from = exercises.findIndex(({ name }) => name === after) + 1;
  const inOrder = [...exercises.slice(from), ...exercises.slice(0, from)];
  const stillDue = inOrder.flatMap((exercise) =>
    exercise.owedTo
      .filter((each) => !isLate(Date.now(), each))
      .map(({ due }) => ({ exercise, due })),
  );
  return (
    minBy(stillDue, ({ due }) => due)?.exercise ??
    inOrder.find(({ isPassed }) => !isPassed) ??
    inOrder.find(({ owedTo }) => owedTo.length > 0)
  );
}

export type VerdictChange = Work["changes"][number] & { readonly exercise: string };

/** The verdicts that have changed since the student was last told. Each is given once. */
export async function takeVerdictChanges({
  arcade,
  place,
  player,
}: Caller): Promise<VerdictChange[]> {
  let changes: VerdictChange[] = [];
  await changeStudent(arcade.store, place.venue, player.id, ({ student }) => {
    const work = student?.work ?? [];
    changes = work.flatMap(({ exercise, changes }) =>
      changes.map((change) => ({ ...change, exercise })),
    );
    if (!student || changes.length === 0) return undefined;
    return { ...student, work: work.map((each) => ({ ...each, changes: [] })) };
  });
  return changes;
}
