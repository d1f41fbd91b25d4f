/** A day is a date such as `2026-12-25`, in the time zone that a whole venue shares. */
import { TZDate, tzOffset } from "@date-fns/tz";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const PERIODS = ["all", "week", "month"] as const;
export type Period = (typeof PERIODS)[number];

export interface Calendar {
  readonly timezone: string;
  /** A change of zone never goes back to a day before this one. */
  readonly earliestDay?: string;
  /** Days that a change of zone cut short or skipped. Missing one breaks no streak. */
  readonly shortDays: readonly string[];
}

export function utcDayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return utcDayOf(Date.parse(day) + days * DAY);
}

export function today({ timezone, earliestDay = "" }: Calendar): string {
  const day = utcDayOf(Date.now() + tzOffset(timezone, new Date()) * MINUTE);
  return day > earliestDay ? day : earliestDay;
}

type Zone = Pick<Calendar, "timezone">;

/** When the venue's clocks strike that hour of that day. */
export function timeOf({ timezone }: Zone, day: string, hour: number): number {
  const date = new Date(day);
  return +new TZDate(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), hour, timezone);
}

export function dayEnd(calendar: Zone, day: string): number {
  return timeOf(calendar, addDays(day, 1), 0);
}

/** When the day is over in every zone, with hours to spare. */
export function overEverywhere(day: string): number {
  return Date.parse(day) + 2 * DAY + HOUR;
}

/** Names the period that holds this day. Weeks begin on Monday. */
export function periodName(period: Period, day: string): string {
  if (period === "all") return period;
  if (period === "month") return day.slice(0, 7);
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** The last day of a named week or month. All time has none. */
export function lastDayOf(name: string): string | undefined {
  if (name === "all") return undefined;
  if (name.split("-").length === 3) return addDays(name, 6);
  const start = new Date(name);
  return utcDayOf(start.setUTCMonth(start.getUTCMonth() + 1, 0));
}

/** How long a daily puzzle's ranking and finished games can be looked up. */
export const DAILY_DAYS_KEPT = 30;

export function dailyExpiry(day: string): number {
  return overEverywhere(addDays(day, DAILY_DAYS_KEPT));
}

/** Every day that may still have records, in any zone. */
export function daysOnRecord(): string[] {
  const tomorrow = addDays(utcDayOf(Date.now()), 1);
  return Array.from({ length: DAILY_DAYS_KEPT + 5 }, (_, back) => addDays(tomorrow, -back));
}

/** As in `2027-02-15 23:59:30`. */
export function localTime(time: number, timezone: string): string {
  const shifted = new Date(time + tzOffset(timezone, new Date(time)) * MINUTE);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}
