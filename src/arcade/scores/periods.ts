/** Tallies are kept by period within a season, as `all`, `2026-12` or, a season later, `1/2026-12`. */
import { memoize } from "es-toolkit/function";
import { lastDayOf, overEverywhere, type Period, periodName } from "../calendar.js";

export function periodKey(season: number, period: Period, day: string): string {
  return season === 0 ? periodName(period, day) : `${season}/${periodName(period, day)}`;
}

export function seasonOf(key: string): number {
  return key.includes("/") ? Number.parseInt(key, 10) : 0;
}

/** Remembered, since there are few periods and an upgrade asks millions of times. */
export const periodExpiry = memoize((key: string): number | undefined => {
  const lastDay = lastDayOf(key.slice(key.indexOf("/") + 1));
  return lastDay === undefined ? undefined : overEverywhere(lastDay);
});
