/** What a player's games count against their daily allowance, and against the venue's quota. */

import type { Caller } from "../../../core/arcade.js";
import { DAY } from "../../../core/calendar.js";
import { newId } from "../../../core/keys.js";
import { rateLimit } from "../../../core/rates.js";
import { claim } from "../../../programs/quota.js";
import { PROGRAM_KEPT_FOR } from "../../../programs/store.js";

const KiB = 1024;

/** About what a game leaves for a month: its proof and its board, and for a challenge its program. */
const GAME_BYTES = { "built-in": 2 * KiB, terminal: 8 * KiB, challenge: 16 * KiB };

const GAME_BYTES_A_DAY = 4096 * KiB;

/** Games are claimed in steps of this size, so that few of them write the ledger. */
const CLAIM_STEP = 256 * KiB;

const countGameBytes = rateLimit(GAME_BYTES_A_DAY, DAY, "refusal-too-many-games");

/** A full server does not refuse these, so that its members can still play. */
export async function countGame(caller: Caller, kind: keyof typeof GAME_BYTES): Promise<void> {
  const { arcade, place, player } = caller;
  const used = countGameBytes(arcade, `${place.venue}:${player.id}`, GAME_BYTES[kind]);
  if (used % CLAIM_STEP >= GAME_BYTES[kind]) return;
  const step = { bytes: CLAIM_STEP, until: Date.now() + PROGRAM_KEPT_FOR };
  await arcade.store.transact((writing) => claim(writing, place.venue, `games:${newId()}`, step));
}
