import { Refusal } from "../refusal.js";

/** A refusal that the bot raises itself. The catalogs' message says why, and what to do. */
export function refusal(id: string, values?: Record<string, string | number>): Refusal {
  return new Refusal({ kind: "worded", id, values });
}
