/** Days, weeks and months are UTC's, so that everyone in a server shares them. */

export const MINUTE = 60 * 1000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const PERIODS = ["all", "week", "month"] as const;
export type Period = (typeof PERIODS)[number];

/** As in `2026-12-25`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY);
}

/** A daily puzzle that was begun before midnight can be finished for another hour. */
export function closingTime(day: string): number {
  return Date.parse(day) + DAY + HOUR;
}

/** Names the period that holds this moment. Weeks begin on Monday. */
export function periodName(period: Period, time: number): string {
  if (period === "all") return period;
  if (period === "month") return dayOf(time).slice(0, 7);
  return dayOf(time - ((new Date(time).getUTCDay() + 6) % 7) * DAY);
}

/** When a named week or month is over. All time never is. */
export function periodEnd(name: string): number | undefined {
  if (name === "all") return undefined;
  const start = new Date(name);
  const isMonth = name.split("-").length === 2;
  return isMonth ? start.setUTCMonth(start.getUTCMonth() + 1) : start.getTime() + 7 * DAY;
}
