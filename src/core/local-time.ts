import { tzOffset } from "@date-fns/tz";

/** As in `2027-02-15 23:59:30`. */
export function localTime(time: number, timezone: string): string {
  const shifted = new Date(time + tzOffset(timezone, new Date(time)) * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}
