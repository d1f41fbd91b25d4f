/** From the groups' outcomes to points. */

import { round, sumBy } from "es-toolkit/math";
import type { Judgment } from "./verdict.js";

export interface Score {
  readonly score: number;
  readonly of: number;
}

/** A group's points are earned whole or not at all. With no groups, a pass is the one point. */
export function pointsOf({ verdict, groups }: Pick<Judgment, "verdict" | "groups">): Score {
  if (!groups) return { score: Number(verdict === "passed"), of: 1 };
  const sum = (some: typeof groups): number =>
    round(
      sumBy(some, ({ points }) => points),
      6,
    );
  return { score: sum(groups.filter(({ isPassed }) => isPassed)), of: sum(groups) };
}
