/** A server's assignments: exercises with a time by which to hand them in. */

import { TZDate } from "@date-fns/tz";
import { partition, sortBy } from "es-toolkit/array";
import { z } from "zod";
import type { Caller } from "../../../core/arcade.js";
import { DAY, localTime, MINUTE } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { Refusal } from "../../../core/refusal.js";
import { plainLetters } from "../../../core/text.js";
import { unlessDamaged } from "../../../store/errors.js";
import type { Reader } from "../../../store/reader.js";
import type { Transaction } from "../../../store/transaction.js";

export const ASSIGNMENTS_MAX = 50;
export const ASSIGNED_MAX = 25;
export const ASSIGNMENT_NAME_MAX = 40;
export const EXTENSIONS_MAX = 1000;
const DEFAULT_WORTH = 10;
const DUE = /^(\d{4})-(\d\d?)-(\d\d?)(?:[ T]+(\d\d?):(\d\d))?$/;

export const assignmentsSchema = z.array(
  z.object({
    /** Submissions name this, so a new assignment inherits nothing from a removed one of its name. */
    id: z.string(),
    name: z.string(),
    exercises: z.array(z.string()),
    /** The start of the last minute that is on time. */
    due: z.number(),
    /** The start of the last minute in which anything is taken. */
    closes: z.number().optional(),
    /** The percent that is lost for each day begun. */
    latePenalty: z.number().default(0),
    /** Of the exercises that do not have the default. */
    points: z.array(z.tuple([z.string(), z.number()])).default([]),
    extensions: z.array(z.object({ user: z.string(), due: z.number() })).default([]),
    /** Students can see the marks and comments. */
    isPublished: z.boolean().default(false),
  }),
);
export type Assignment = z.infer<typeof assignmentsSchema>[number];

export const isLate = (at: number, { due }: Pick<Assignment, "due">): boolean => at >= due + MINUTE;

export const isClosed = (at: number, { closes }: Pick<Assignment, "closes">): boolean =>
  closes !== undefined && at >= closes + MINUTE;

/** The days begun. Each ends at the due time on the venue's clocks, so one may have 23 hours or 25. */
export function daysLate(at: number, { due }: Pick<Assignment, "due">, timezone: string): number {
  if (!isLate(at, { due })) return 0;
  const endOf = (day: number): number => {
    const date = new TZDate(due, timezone);
    return date.setDate(date.getDate() + day);
  };
  let days = Math.max(1, Math.floor((at - due) / DAY));
  while (isLate(at, { due: endOf(days) })) days++;
  return days;
}

/** With the student's own dates. An extension past the closing time keeps it open for them. */
export function forStudent(assignment: Assignment, user: string): Assignment {
  const extension = assignment.extensions.find((each) => each.user === user);
  const due = Math.max(assignment.due, extension?.due ?? 0);
  return { ...assignment, due, closes: assignment.closes && Math.max(assignment.closes, due) };
}

export const worthOf = ({ points }: Pick<Assignment, "points">, exercise: string): number =>
  points.find(([name]) => name === exercise)?.[1] ?? DEFAULT_WORTH;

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

/** With the caller's own dates. */
export async function readOwnAssignments({ arcade, place, player }: Caller): Promise<Assignment[]> {
  const all = await readAssignments(arcade.store, place.venue);
  return sortBy(
    all.map((each) => forStudent(each, player.id)),
    ["due"],
  );
}

/** None if their record is damaged, which must not stop an erasure, an upgrade or a change of zone. */
export async function readableAssignments(reader: Reader, venue: string): Promise<Assignment[]> {
  return (await unlessDamaged(readAssignments(reader, venue))) ?? [];
}

export const named = (all: readonly Assignment[], name: string): Assignment | undefined =>
  all.find((each) => plainLetters(each.name) === plainLetters(name));

export function withId(all: readonly Assignment[], id: string): Assignment {
  const found = all.find((each) => each.id === id);
  if (!found) throw new Refusal("refusal-no-assignment");
  return found;
}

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

/** Returns the assignment as it now is, once that is on the disk. */
export async function changeAssignment(
  { arcade: { store }, place: { venue } }: Caller,
  id: string,
  change: (assignment: Assignment) => Assignment,
): Promise<Assignment> {
  const changed = await store.transact(async (transaction) => {
    const all = await readAssignments(transaction, venue);
    const now = change(withId(all, id));
    saveAssignments(
      transaction,
      venue,
      all.map((each) => (each.id === id ? now : each)),
    );
    return now;
  });
  await store.flush();
  return changed;
}
