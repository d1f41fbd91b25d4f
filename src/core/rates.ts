/** How often one player may do what costs the host. Each shard counts for itself, in memory. */

import { LRUCache } from "lru-cache";
import type { Arcade } from "./arcade.js";
import { MINUTE } from "./calendar.js";
import { onceEach } from "./once-each.js";
import { Refusal } from "./refusal.js";
import { relativeTime } from "./wording/escape.js";

/** Counts one use, or refuses it. Returns how many the key has had in this period. */
type Counter = (arcade: Arcade, key: string, cost?: number) => number;

export function rateLimit(most: number, period: number, refusalId: string): Counter {
  const periodsIn = onceEach(
    (_: Arcade) => new LRUCache<string, { used: number; againAt: number }>({ max: 10_000 }),
  );
  return (arcade, key, cost = 1) => {
    const periods = periodsIn(arcade);
    const latest = periods.get(key);
    const { used, againAt } =
      latest && Date.now() < latest.againAt ? latest : { used: 0, againAt: Date.now() + period };
    if (used + cost > most) throw new Refusal(refusalId, { most, againAt: relativeTime(againAt) });
    periods.set(key, { used: used + cost, againAt });
    return used + cost;
  };
}

/** Long enough to stop a flood, and short enough to try again if the post was lost. */
export const SHARE_EVERY = MINUTE;
