/** Where a student stands in the course and in the assignments. */

import { minBy } from "es-toolkit/array";
import type { Caller } from "../../../core/arcade.js";
import {
  type Assignment,
  isLate,
  readAssignments,
  withExercise,
} from "../gradebook/assignments.js";
import { changeStudent, readStudent, workOn } from "../gradebook/students.js";
import { countedAttempts, latestPass, type Work } from "../gradebook/work.js";
import { listExercises, type Summary } from "./exercises.js";

export interface ExerciseProgress extends Summary {
  readonly work: Work;
  readonly isPassed: boolean;
  /** The assignments that have it, and to which no pass has been handed in. */
  readonly owedTo: readonly Assignment[];
}

export interface Progress {
  readonly exercises: readonly ExerciseProgress[];
  readonly assignments: readonly Assignment[];
}

export async function readProgress({ arcade, place, player }: Caller): Promise<Progress> {
  const [summaries, student, assignments] = await Promise.all([
    listExercises(arcade.store, place.venue),
    readStudent(arcade.store, place.venue, player.id),
    readAssignments(arcade.store, place.venue),
  ]);
  const exercises = summaries.map((summary) => {
    const work = workOn(student, summary.name);
    const owedTo = withExercise(assignments, summary.name).filter(
      (each) => countedAttempts(work, each).best?.verdict !== "passed",
    );
    return { ...summary, work, isPassed: !!latestPass(work), owedTo };
  });
  return { exercises, assignments };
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
