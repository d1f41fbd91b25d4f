/** How often one player may do what costs the host. Each shard counts for itself, in memory. */

import { LRUCache } from "lru-cache";
import { PROGRAM_KEPT_FOR } from "../programs/programs.js";
import { claim } from "../programs/quota.js";
import type { Arcade, Caller } from "./arcade.js";
import { DAY } from "./calendar.js";
import { newId } from "./keys.js";
import { Refusal } from "./refusal.js";
import { relativeTime } from "./wording/escape.js";

/** Counts one use, or refuses it. Returns how many the key has had in this period. */
type Counter = (arcade: Arcade, key: string, cost?: number) => number;

export function rateLimit(most: number, period: number, refusalId: string): Counter {
  const periodsIn = new WeakMap<Arcade, LRUCache<string, { used: number; againAt: number }>>();
  return (arcade, key, cost = 1) => {
    const periods = periodsIn.get(arcade) ?? new LRUCache({ max: 10_000 });
    periodsIn.set(arcade, periods);
    const latest = periods.get(key);
    const { used, againAt } =
      latest && Date.now() < latest.againAt ? latest : { used: 0, againAt: Date.now() + period };
    if (used + cost > most) throw new Refusal(refusalId, { most, againAt: relativeTime(againAt) });
    periods.set(key, { used: used + cost, againAt });
    return used + cost;
  };
}

const KiB = 1024;
/** About what a game leaves for a month: its proof and its board, and for a challenge its program. */
const GAME_BYTES = { "built-in": 2 * KiB, cartridge: 8 * KiB, challenge: 16 * KiB };
const GAME_BYTES_A_DAY = 4096 * KiB;
/** Games are claimed in steps of this size, so that few of them write the ledger. */
const CLAIM_STEP = 256 * KiB;

const countGameBytes = rateLimit(GAME_BYTES_A_DAY, DAY, "refusal-too-many-games");

/** A full server does not refuse these, so that its members can still play. */
export async function countGame(
  { arcade, place: { venue }, player }: Caller,
  kind: keyof typeof GAME_BYTES,
): Promise<void> {
  const used = countGameBytes(arcade, `${venue}:${player.id}`, GAME_BYTES[kind]);
  if (used % CLAIM_STEP >= GAME_BYTES[kind]) return;
  const [holder, until] = [`games:${newId()}`, Date.now() + PROGRAM_KEPT_FOR];
  await arcade.store.transact((writing) =>
    claim(writing, venue, holder, { bytes: CLAIM_STEP, until }),
  );
}
