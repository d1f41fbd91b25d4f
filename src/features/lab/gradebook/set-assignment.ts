/** Setting an assignment, and changing one. */

import { uniq, xor } from "es-toolkit/array";
import { z } from "zod";
import type { Caller } from "../../../core/arcade.js";
import { keys, newId } from "../../../core/keys.js";
import { Pending } from "../../../core/pending.js";
import { Refusal } from "../../../core/refusal.js";
import { plainLetters, singleLine } from "../../../core/text.js";
import { asText } from "../../../core/wording/escape.js";
import type { Transaction } from "../../../store/transaction.js";
import { exerciseName, listExercises, noSuchExercise } from "../course/exercises.js";
import {
  ASSIGNED_MAX,
  ASSIGNMENT_NAME_MAX,
  ASSIGNMENTS_MAX,
  type Assignment,
  assignmentsSchema,
  isLate,
  named,
  parseDue,
  saveAssignments,
} from "./assignments.js";

const formSchema = z.object({
  action: z.enum(["create", "edit"]),
  name: z.string(),
  /** As they were typed. */
  exercises: z.array(z.string()).optional(),
  due: z.number().optional(),
});
type AssignmentForm = z.infer<typeof formSchema>;

const overdue = new Pending(keys.overdue, formSchema, "refusal-question-gone", ASSIGNMENTS_MAX);

export interface AssignmentChange {
  readonly assignment: Assignment;
  readonly change: "created" | "extended" | "changed";
  /** The due time has passed, so nothing is saved until the question with this id is answered. */
  readonly question?: string;
}

/** Checks what is wanted, and returns it with all the assignments as they would then be. */
async function plan(
  transaction: Transaction,
  venue: string,
  { action, name, exercises: typed, due }: AssignmentForm,
): Promise<AssignmentChange & { all: Assignment[] }> {
  const all = (await transaction.take(assignmentsSchema, keys.assignments(venue))) ?? [];
  const old = named(all, name);
  if (!old && action === "edit") throw new Refusal("refusal-no-assignment");
  const exercises = typed ? uniq(typed.map(exerciseName)) : (old?.exercises ?? []);
  const isGoodName = plainLetters(name) && name.length <= ASSIGNMENT_NAME_MAX;
  if ((!old && !isGoodName) || exercises.length === 0 || exercises.length > ASSIGNED_MAX)
    throw new Refusal("refusal-bad-assignment", {
      length: ASSIGNMENT_NAME_MAX,
      most: ASSIGNED_MAX,
    });
  const offered = (await listExercises(transaction, venue)).map((each) => each.name);
  const unknown = typed?.find((each) => !offered.includes(exerciseName(each)));
  if (unknown) throw noSuchExercise(unknown);
  if (!old && all.length >= ASSIGNMENTS_MAX)
    throw new Refusal("refusal-too-many-assignments", { most: ASSIGNMENTS_MAX });

  const assignment = { id: newId(), name, ...old, exercises, due: due ?? old?.due ?? 0 };
  const hasSameExercises = old && xor(old.exercises, exercises).length === 0;
  const isExtended = hasSameExercises && assignment.due > old.due;
  if (old && action === "create" && !isExtended)
    throw new Refusal("refusal-assignment-name-taken", { name: asText(old.name) });
  if (hasSameExercises && assignment.due === old.due)
    throw new Refusal("refusal-assignment-unchanged");
  return {
    assignment,
    change: !old ? "created" : isExtended ? "extended" : "changed",
    all: [...all.filter((each) => each !== old), assignment],
  };
}

/** Whatever changes, the hand-ins are kept. `create` with the same exercises and a later time gives more time. */
export async function setAssignment(
  caller: Caller,
  action: AssignmentForm["action"],
  typed: { name: string; exercises?: string; due?: string },
): Promise<AssignmentChange> {
  const { arcade, place, settings } = caller;
  const wanted = {
    action,
    name: singleLine(typed.name).trim(),
    exercises: typed.exercises?.split(/[,;]/).flatMap((each) => each.trim() || []),
    due: typed.due === undefined ? undefined : parseDue(typed.due, settings.timezone),
  };
  const result = await arcade.store.transact(async (transaction) => {
    const { all, ...planned } = await plan(transaction, place.venue, wanted);
    const asks = wanted.due !== undefined && isLate(Date.now(), planned.assignment);
    if (!asks) saveAssignments(transaction, place.venue, all);
    return { ...planned, asks };
  });
  return result.asks ? { ...result, question: await overdue.hold(caller, wanted) } : result;
}

/** Sets what the manager was asked about, once. */
export function setOverdue(caller: Caller, id: string): Promise<AssignmentChange> {
  const { venue } = caller.place;
  return caller.arcade.store.transact(async (transaction) => {
    const wanted = await overdue.take(caller, transaction, id);
    const { all, ...result } = await plan(transaction, venue, wanted);
    saveAssignments(transaction, venue, all);
    return result;
  });
}
