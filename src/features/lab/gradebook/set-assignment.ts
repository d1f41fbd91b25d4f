/** Setting an assignment, and changing one. */

import { uniq } from "es-toolkit/array";
import { isEqual } from "es-toolkit/predicate";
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
  isClosed,
  isLate,
  named,
  parseDue,
  saveAssignments,
  worthOf,
} from "./assignments.js";

const formSchema = z.object({
  action: z.enum(["create", "edit"]),
  name: z.string(),
  /** As they were typed. */
  exercises: z.array(z.string()).optional(),
  points: z.array(z.tuple([z.string(), z.number()])),
  due: z.number().optional(),
  /** Null takes the closing time away. */
  closes: z.number().nullish(),
  latePenalty: z.number().optional(),
});
type AssignmentForm = z.infer<typeof formSchema>;

const WORTH_MAX = 1000;

const overdue = new Pending(keys.overdue, formSchema, "refusal-question-gone", ASSIGNMENTS_MAX);

export interface AssignmentChange {
  readonly assignment: Assignment;
  readonly change: "created" | "extended" | "changed";
  /** A time that was given has passed, so nothing is saved until the question with this id is answered. */
  readonly question?: string;
}

/** Checks what is wanted, and returns it with all the assignments as they would then be. */
async function plan(
  transaction: Transaction,
  venue: string,
  { action, name, exercises: typed, points, due, closes, latePenalty }: AssignmentForm,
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

  const [base] = assignmentsSchema.parse([old ?? { id: newId(), name, exercises, due }]) as [
    Assignment,
  ];
  const assignment = {
    ...base,
    exercises,
    // An exercise that is listed again with no points keeps its own.
    points: [...new Map([...base.points, ...points])],
    due: due ?? base.due,
    closes: closes === null ? undefined : (closes ?? base.closes),
    latePenalty: latePenalty ?? base.latePenalty,
  };
  const rulesOf = (each: Assignment): unknown => [
    each.exercises.map((exercise) => [exercise, worthOf(each, exercise)]).sort(),
    each.latePenalty,
  ];
  const hasSameRules = old && isEqual(rulesOf(old), rulesOf(assignment));
  const isExtended = hasSameRules && assignment.due > old.due;
  if (old && action === "create" && !isExtended)
    throw new Refusal("refusal-assignment-name-taken", { name: asText(old.name) });
  if (hasSameRules && assignment.due === old.due && assignment.closes === old.closes)
    throw new Refusal("refusal-assignment-unchanged");
  if (isClosed(assignment.due, assignment)) throw new Refusal("refusal-closes-early");
  return {
    assignment,
    change: !old ? "created" : isExtended ? "extended" : "changed",
    all: [...all.filter((each) => each !== old), assignment],
  };
}

/** As in `gcd:15`. */
function parseExercise(typed: string): [name: string, points?: number] {
  const [name = "", ...rest] = typed.split(":").map((part) => part.trim());
  if (rest.length === 0) return [name];
  const points = /^\d+(\.\d\d?)?$/.test(rest.join(":")) ? Number(rest[0]) : Number.NaN;
  if (!(points <= WORTH_MAX)) throw new Refusal("refusal-bad-worth", { most: WORTH_MAX });
  return [name, points];
}

/** Whatever changes, the hand-ins are kept. `create` with the same exercises and a later time gives more time. */
export async function setAssignment(
  caller: Caller,
  action: AssignmentForm["action"],
  typed: {
    name: string;
    exercises?: string;
    due?: string;
    closes?: string;
    "late-penalty"?: number;
  },
): Promise<AssignmentChange> {
  const { arcade, place, settings } = caller;
  const listed = typed.exercises
    ?.split(/[,;]/)
    .filter((each) => each.trim())
    .map(parseExercise);
  const timeOf = (text?: string): number | undefined =>
    text === undefined ? undefined : parseDue(text, settings.timezone);
  const wanted: AssignmentForm = {
    action,
    name: singleLine(typed.name).trim(),
    exercises: listed?.map(([name]) => name),
    points: (listed ?? []).flatMap(([name, points]): [string, number][] =>
      points === undefined ? [] : [[exerciseName(name), points]],
    ),
    due: timeOf(typed.due),
    closes: plainLetters(typed.closes ?? "") === "never" ? null : timeOf(typed.closes),
    latePenalty: typed["late-penalty"],
  };
  const result = await arcade.store.transact(async (transaction) => {
    const { all, ...planned } = await plan(transaction, place.venue, wanted);
    const asks = [wanted.due, wanted.closes].some((due) => due && isLate(Date.now(), { due }));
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
