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

export interface Step extends Summary {
  readonly work: Work;
  readonly isPassed: boolean;
  /** The assignments that have it, and to which no pass has been handed in. */
  readonly owedTo: readonly Assignment[];
}

export interface Progress {
  readonly steps: readonly Step[];
  readonly assignments: readonly Assignment[];
}

export async function readProgress({ arcade, place, player }: Caller): Promise<Progress> {
  const [exercises, student, assignments] = await Promise.all([
    listExercises(arcade.store, place.venue),
    readStudent(arcade.store, place.venue, player.id),
    readAssignments(arcade.store, place.venue),
  ]);
  const steps = exercises.map((summary) => {
    const work = workOn(student, summary.name);
    const owedTo = withExercise(assignments, summary.name).filter(
      (each) => countedAttempts(work, each).best?.verdict !== "passed",
    );
    return { ...summary, work, isPassed: !!latestPass(work), owedTo };
  });
  return { steps, assignments };
}

/**
 * What is still due comes first, the nearest first. Otherwise it is the first not passed, from
 * `after` on and then from the start, and last what is overdue.
 */
export function nextStep({ steps }: Progress, after?: string): Step | undefined {
  const from = steps.findIndex(({ name }) => name === after) + 1;
  const inOrder = [...steps.slice(from), ...steps.slice(0, from)];
  const stillDue = inOrder.flatMap((step) =>
    step.owedTo.filter((each) => !isLate(Date.now(), each)).map(({ due }) => ({ step, due })),
  );
  return (
    minBy(stillDue, ({ due }) => due)?.step ??
    inOrder.find(({ isPassed }) => !isPassed) ??
    inOrder.find(({ owedTo }) => owedTo.length > 0)
  );
}

export type Change = Work["changes"][number] & { readonly exercise: string };

/** The verdicts that have changed since the student was last told. Each is given once. */
export async function takeChanges({ arcade, place, player }: Caller): Promise<Change[]> {
  let changes: Change[] = [];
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
