import { memoize } from "es-toolkit/function";
import { lastDayOf, overEverywhere, type Period, periodName } from "../../../core/calendar.js";

export function periodKey(season: number, period: Period, day: string): string {
  return season === 0 ? periodName(period, day) : `${season}/${periodName(period, day)}`;
}

export function seasonOf(key: string): number {
  return key.includes("/") ? Number.parseInt(key, 10) : 0;
}

/** Memoized, since there are few periods and an upgrade asks millions of times. */
export const periodExpiry = memoize((key: string): number | undefined => {
  const lastDay = lastDayOf(key.slice(key.indexOf("/") + 1));
  return lastDay === undefined ? undefined : overEverywhere(lastDay);
});
