/** A server's assignments: exercises with a time by which to hand them in. */

import { TZDate, tzOffset } from "@date-fns/tz";
import { sortBy, uniq } from "es-toolkit/array";
import { z } from "zod";
import { plainLetters, singleLine } from "../../games/text.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import type { Caller } from "../arcade.js";
import { MINUTE } from "../calendar.js";
import { keys, newId } from "../keys.js";
import { Refusal } from "../refusal.js";
import { exerciseName, listExercises } from "./exercises.js";

export const ASSIGNMENTS_MAX = 50;
export const ASSIGNED_MAX = 25;
export const ASSIGNMENT_NAME_MAX = 40;
const DUE = /^(\d{4})-(\d\d?)-(\d\d?)(?:[ T]+(\d\d?):(\d\d))?$/;

const assignmentsSchema = z.array(
  z.object({
    /** Submissions name this, so a new assignment inherits nothing from a removed one of its name. */
    id: z.string(),
    name: z.string(),
    exercises: z.array(z.string()),
    /** The start of the last minute that is on time. */
    due: z.number(),
  }),
);
export type Assignment = z.infer<typeof assignmentsSchema>[number];

export const isLate = (at: number, { due }: Assignment): boolean => at >= due + MINUTE;

/** The earliest due comes first. */
export async function readAssignments(reader: Reader, venue: string): Promise<Assignment[]> {
  return (await reader.get(assignmentsSchema, keys.assignments(venue))) ?? [];
}

const named = (all: readonly Assignment[], name: string): Assignment | undefined =>
  all.find((each) => plainLetters(each.name) === plainLetters(name));

export async function findAssignment(
  reader: Reader,
  venue: string,
  name: string,
): Promise<Assignment> {
  const found = named(await readAssignments(reader, venue), name);
  if (!found) throw new Refusal({ kind: "no such assignment" });
  return found;
}

/** As in `2027-02-15 23:59:30`. */
export function localTime(time: number, timezone: string): string {
  const shifted = new Date(time + tzOffset(timezone, new Date(time)) * MINUTE);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

/** A day with no time means its last minute. */
export function parseDue(typed: string, timezone: string): number {
  const [, year, month, day, hour = 23, minute = 59] = DUE.exec(typed.trim()) ?? [];
  const date = new TZDate(
    Number(year),
    Number(month) - 1,
    Number(day),
    Number(hour),
    Number(minute),
    timezone,
  );
  // A Date takes February 30 for a day in March.
  const isReal =
    date.getFullYear() === Number(year) &&
    date.getMonth() === Number(month) - 1 &&
    date.getDate() === Number(day) &&
    Number(minute) < 60;
  if (!isReal) throw new Refusal({ kind: "bad due time" });
  return +date;
}

export function saveAssignments(
  transaction: Transaction,
  venue: string,
  all: readonly Assignment[],
): void {
  transaction.put(keys.assignments(venue), sortBy(all, ["due"]));
}

/** The same name and exercises with a later time give more time, and keep what has been handed in. */
export function createAssignment(
  { arcade, place: { venue }, settings }: Caller,
  typed: Readonly<Record<"name" | "exercises" | "due", string>>,
): Promise<{ assignment: Assignment; isExtended: boolean }> {
  const name = singleLine(typed.name).trim();
  const wanted = typed.exercises
    .split(/[,;]/)
    .map((each) => each.trim())
    .filter(Boolean);
  const exercises = uniq(wanted.map(exerciseName));
  if (
    !plainLetters(name) ||
    name.length > ASSIGNMENT_NAME_MAX ||
    exercises.length === 0 ||
    exercises.length > ASSIGNED_MAX
  )
    throw new Refusal({ kind: "bad assignment" });
  const due = parseDue(typed.due, settings.timezone);
  return arcade.store.transact(async (transaction) => {
    const offered = (await listExercises(transaction, venue)).map((each) => each.name);
    const unknown = wanted.find((each) => !offered.includes(exerciseName(each)));
    if (unknown) throw new Refusal({ kind: "no such exercise", name: unknown });
    const all = (await transaction.take(assignmentsSchema, keys.assignments(venue))) ?? [];
    const old = named(all, name);
    if (old && (due <= old.due || `${old.exercises.toSorted()}` !== `${exercises.toSorted()}`))
      throw new Refusal({ kind: "assignment name taken", name: old.name });
    if (!old && all.length >= ASSIGNMENTS_MAX) throw new Refusal({ kind: "too many assignments" });
    const assignment = { id: old?.id ?? newId(), name, exercises, due };
    saveAssignments(transaction, venue, [...all.filter((each) => each !== old), assignment]);
    return { assignment, isExtended: !!old };
  });
}
