/**
 * A new time zone leaves each assignment due at the same moment, which its clocks call another time.
 * The old clock times are remembered, so that a manager can go back to them.
 */

import { compact, uniq } from "es-toolkit/array";
import { z } from "zod";
import type { Caller } from "../../core/arcade.js";
import { DAY } from "../../core/calendar.js";
import { keys, newId } from "../../core/keys.js";
import { readSettings } from "../../core/settings.js";
import type { Reader } from "../../store/reader.js";
import type { Transaction } from "../../store/transaction.js";
import {
  type Assignment,
  dueOnClock,
  parseDue,
  readAssignments,
  readableAssignments,
  saveAssignments,
} from "../lab/gradebook/assignments.js";

const OFFERED_FOR = 30 * DAY;

const clockTimesSchema = z.object({
  /** Each change of zone has its own, so a button acts only on what its message showed. */
  id: z.string(),
  /** Each has its due time, its closing time and its extensions. */
  assignments: z.array(
    z.object({ id: z.string(), times: z.array(z.object({ at: z.number(), clock: z.string() })) }),
  ),
});
type ClockTimes = z.infer<typeof clockTimesSchema>;

/** An assignment's due time on the clock, before and after, as in `2027-02-15 23:59`. */
export interface Shift {
  readonly assignment: Assignment;
  readonly from: string;
  readonly to: string;
}

export interface ClockOffer {
  readonly id: string;
  readonly shifts: Shift[];
}

/** None for a time that has been set since. */
function rememberedClock({ id }: Assignment, at: number, times?: ClockTimes): string | undefined {
  const remembered = times?.assignments.find((each) => each.id === id);
  return remembered?.times.find((each) => each.at === at)?.clock;
}

/** For a change of zone. After two in a row, the clock times are still those from before the first. */
export async function rememberClockTimes(
  transaction: Transaction,
  venue: string,
  oldZone: string,
): Promise<void> {
  const earlier = await transaction.take(clockTimesSchema, keys.clockTimes(venue));
  const assignments = (await readableAssignments(transaction, venue)).map((each) => ({
    id: each.id,
    times: uniq(compact([each.due, each.closes, ...each.extensions.map(({ due }) => due)])).map(
      (at) => ({ at, clock: rememberedClock(each, at, earlier) ?? dueOnClock(at, oldZone) }),
    ),
  }));
  if (assignments.length > 0)
    transaction.put(keys.clockTimes(venue), { id: newId(), assignments }, Date.now() + OFFERED_FOR);
}

/** Undefined if no assignment's clock time differs from the one that it was set with. */
export async function readClockOffer(
  reader: Reader,
  venue: string,
  timezone: string,
): Promise<ClockOffer | undefined> {
  const times = await reader.getIfReadable(clockTimesSchema, keys.clockTimes(venue));
  if (!times) return undefined;
  const shifts = (await readableAssignments(reader, venue)).flatMap((assignment) => {
    const [from, to] = [
      rememberedClock(assignment, assignment.due, times),
      dueOnClock(assignment.due, timezone),
    ];
    return from && from !== to ? { assignment, from, to } : [];
  });
  return shifts.length > 0 ? { id: times.id, shifts } : undefined;
}

/** Returns the assignments that were moved, or undefined if the offer no longer stands. */
export function answerClockOffer(
  { arcade, place: { venue } }: Caller,
  id: string,
  keepsClocks: boolean,
): Promise<Shift[] | undefined> {
  return arcade.store.transact(async (transaction) => {
    const { timezone } = await readSettings(transaction, venue);
    const offer = await readClockOffer(transaction, venue, timezone);
    if (offer?.id !== id) return undefined;
    const times = await transaction.get(clockTimesSchema, keys.clockTimes(venue));
    transaction.delete(keys.clockTimes(venue));
    if (!keepsClocks) return [];
    const moved = offer.shifts.map(({ assignment, to }) => {
      const kept = (at: number): number => {
        const clock = rememberedClock(assignment, at, times);
        return clock ? parseDue(clock, timezone) : at;
      };
      const now = {
        ...assignment,
        due: kept(assignment.due),
        closes: assignment.closes && kept(assignment.closes),
        extensions: assignment.extensions.map(({ user, due }) => ({ user, due: kept(due) })),
      };
      // The new zone's clocks may skip that time, on the night when they go forward.
      return { assignment: now, from: to, to: dueOnClock(now.due, timezone) };
    });
    const all = (await readAssignments(transaction, venue)).map(
      (each) => moved.find(({ assignment }) => assignment.id === each.id)?.assignment ?? each,
    );
    saveAssignments(transaction, venue, all);
    return moved;
  });
}
