/** Where a student stands in the course and in the assignments. */

import type { Caller } from "../arcade.js";
import { type Assignment, readAssignments } from "./assignments.js";
import type { Summary } from "./exercises.js";
import { listExercises } from "./exercises.js";
import { readStudent, workOn } from "./students.js";
import { markedIn, type Work } from "./work.js";

export interface Step extends Summary {
  readonly work: Work;
  readonly isPassed: boolean;
  /** An assignment has it, and no pass has been handed in to that. */
  readonly isOwed: boolean;
}

export interface Progress {
  readonly steps: readonly Step[];
  readonly assignments: readonly Assignment[];
}

export async function readProgress({
  arcade: { store },
  place: { venue },
  player,
}: Caller): Promise<Progress> {
  const [exercises, student, assignments] = await Promise.all([
    listExercises(store, venue),
    readStudent(store, venue, player.id),
    readAssignments(store, venue),
  ]);
  const steps = exercises.map((summary) => {
    const work = workOn(student, summary.name);
    const isOwed = assignments.some(
      (each) =>
        each.exercises.includes(summary.name) && markedIn(work, each).best?.verdict !== "passed",
    );
    return { ...summary, work, isPassed: work.best.length > 0, isOwed };
  });
  return { steps, assignments };
}

/** What is owed comes first. Otherwise it is the first not passed, from `after` on and then from the start. */
export function nextStep({ steps }: Progress, after?: string): Step | undefined {
  const from = steps.findIndex(({ name }) => name === after) + 1;
  const inOrder = [...steps.slice(from), ...steps.slice(0, from)];
  return inOrder.find(({ isOwed }) => isOwed) ?? inOrder.find(({ isPassed }) => !isPassed);
}
