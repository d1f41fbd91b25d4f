/** A server's assignments: exercises with a time by which to hand them in. */

import { TZDate } from "@date-fns/tz";
import { partition, sortBy } from "es-toolkit/array";
import { z } from "zod";
import { localTime, MINUTE } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { plainLetters } from "../../../core/text.js";
import { unlessDamaged } from "../../../store/errors.js";
import type { Reader } from "../../../store/reader.js";
import type { Transaction } from "../../../store/transaction.js";

export const ASSIGNMENTS_MAX = 50;
export const ASSIGNED_MAX = 25;
export const ASSIGNMENT_NAME_MAX = 40;
const DUE = /^(\d{4})-(\d\d?)-(\d\d?)(?:[ T]+(\d\d?):(\d\d))?$/;

export const assignmentsSchema = z.array(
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

/** As in `2027-02-15 23:59`. */
export const dueOnClock = (due: number, timezone: string): string =>
  localTime(due, timezone).slice(0, 16);

export const withExercise = (all: readonly Assignment[], exercise: string): Assignment[] =>
  all.filter(({ exercises }) => exercises.includes(exercise));

/** What is still open comes first, the nearest first, and then what is over, the latest first. */
export function byUrgency(assignments: readonly Assignment[]): Assignment[] {
  const [over, open] = partition(assignments, (each) => isLate(Date.now(), each));
  return [...open, ...over.toReversed()];
}

/** The earliest due comes first. */
export async function readAssignments(reader: Reader, venue: string): Promise<Assignment[]> {
  return (await reader.get(assignmentsSchema, keys.assignments(venue))) ?? [];
}

/** None if their record is damaged, which must not stop an erasure, an upgrade or a change of zone. */
export async function readableAssignments(reader: Reader, venue: string): Promise<Assignment[]> {
  return (await unlessDamaged(readAssignments(reader, venue))) ?? [];
}

export const named = (all: readonly Assignment[], name: string): Assignment | undefined =>
  all.find((each) => plainLetters(each.name) === plainLetters(name));

export async function findAssignment(
  reader: Reader,
  venue: string,
  name: string,
): Promise<Assignment> {
  const found = named(await readAssignments(reader, venue), name);
  if (!found) throw new Refusal("refusal-no-assignment");
  return found;
}

/** A day with no time means its last minute. */
export function parseDue(typed: string, timezone: string): number {
  const [, year, month, day, hour = 23, minute = 59] = DUE.exec(typed.trim()) ?? [];
  const wanted = [Number(year), Number(month) - 1, Number(day)] as const;
  const date = new TZDate(...wanted, Number(hour), Number(minute), timezone);
  // A Date takes February 30 for a day in March.
  const got = [date.getFullYear(), date.getMonth(), date.getDate()];
  if (wanted.some((part, index) => part !== got[index]) || Number(minute) >= 60)
    throw new Refusal("refusal-bad-due");
  return +date;
}

export function saveAssignments(
  transaction: Transaction,
  venue: string,
  all: readonly Assignment[],
): void {
  transaction.put(keys.assignments(venue), sortBy(all, ["due"]));
}
