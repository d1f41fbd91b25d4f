/** Keeps a venue's daily from repeating. The program picks as always, and a repeat is dealt again. */

import { setImmediate } from "node:timers/promises";
import { takeRight } from "es-toolkit/array";
import { z } from "zod";
import { DAY } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { pseudonymIn } from "../../../core/settings.js";
import { type Deal, newDeal } from "../../../programs/deal.js";
import { keepShared } from "../../../programs/store.js";
import type { Transaction } from "../../../store/transaction.js";
import type { BuiltInGame, Launch } from "../game.js";
import type { InSlot } from "../referees/referee.js";
import { secretOf } from "../referees/secret.js";

const DAYS_APART = 366;
/** The last unused word of 367 is missed by this many deals once in 800,000 times. */
const DEALS_MAX = 5000;

/** Keyed hashes of the secrets, the latest last. */
const dealtSchema = z.array(z.string());

export async function freshDeal(
  request: InSlot,
  transaction: Transaction,
  game: BuiltInGame,
  launch: Launch,
): Promise<Deal> {
  const { venue } = request.place;
  const key = keys.dealt(venue, game.name);
  const stored = (await transaction.take(dealtSchema, key)) ?? [];
  const { listSize = Number.POSITIVE_INFINITY } = launch;
  // Once a short list has been used up, its older half comes back.
  const recent = stored.length < listSize ? stored : takeRight(stored, Math.floor(listSize / 2));
  await keepShared(request.arcade.store, launch.program);
  for (let deals = 1; ; deals++) {
    const deal = newDeal(launch);
    const hash = pseudonymIn(venue, await secretOf(request.arcade, game, deal));
    if (!recent.includes(hash) || deals === DEALS_MAX) {
      transaction.put(key, takeRight([...recent, hash], DAYS_APART), Date.now() + DAYS_APART * DAY);
      return deal;
    }
    await setImmediate();
  }
}
