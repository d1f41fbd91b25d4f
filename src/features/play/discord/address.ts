/** The stored address of a session's live board. */

import { setTimeout } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { type Address, addressSchema } from "../../../bot/editor.js";
import type { Request } from "../../../bot/request.js";
import { type Caller, fetchedOf } from "../../../core/arcade.js";
import { MINUTE } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import { type Session, WAITS_FOR } from "../sessions/session.js";

/** Often enough that an active board's stored token stays valid, without a write on every move. */
const RENEW_AFTER = 5 * MINUTE;

/** Discord's ids grow with time, so the greatest is the lowest on the screen. */
export function newestOf(addresses: readonly Address[]): Address | undefined {
  const isNewer = (a: Address, b: Address): number =>
    Number(BigInt(a.message) - BigInt(b.message)) || a.tokenAt - b.tokenAt;
  return addresses.toSorted(isNewer).at(-1);
}

export function linkTo({ inServer, place }: Request, live: Address): string {
  return `https://discord.com/channels/${inServer ? place.venue : "@me"}/${live.channel}/${live.message}`;
}

/** For a game that has just begun, whose first board may still be on its way. Waits about a second. */
export async function awaitAddress(caller: Caller, { id }: Session): Promise<Address | undefined> {
  const key = keys.board(caller.place.venue, id);
  for (let tries = 1; ; tries++) {
    const stored = await caller.arcade.store.getIfReadable(addressSchema, key);
    if (stored || tries === 10) return stored;
    await setTimeout(100);
  }
}

/** When each address was last stored. A request that arrived by then may have fetched an older one. */
const storedAt = new LRUCache<string, number>({ max: 10_000 });

/** Stores the address that `choose` gives, if it gives one. Returns the address stored before. */
export async function updateAddress(
  request: Request,
  { id }: Session,
  choose: (stored: Address | undefined) => Address | undefined,
): Promise<Address | undefined> {
  const key = keys.board(request.place.venue, id);
  const fetched = fetchedOf(request, (storedAt.get(key) ?? 0) < request.arrivedAt ? [key] : []);
  const { stored, chosen } = await request.arcade.store.transact(async (transaction) => {
    const stored = await transaction.getIfReadable(addressSchema, key);
    const chosen = choose(stored);
    if (chosen) transaction.put(key, addressSchema.parse(chosen), Date.now() + WAITS_FOR);
    return { stored, chosen };
  }, fetched);
  if (chosen) storedAt.set(key, Date.now());
  return stored;
}

/** Stores the newest of `seen` and the stored address. Returns the address stored before. */
export function offerAddresses(
  request: Request,
  session: Session,
  seen: readonly Address[],
): Promise<Address | undefined> {
  return updateAddress(request, session, (stored) => {
    const live = newestOf(stored ? [stored, ...seen] : seen);
    const isFresh =
      stored && live?.message === stored.message && live.tokenAt < stored.tokenAt + RENEW_AFTER;
    // A finished board never changes, so its address is not worth a commit.
    return session.ending || isFresh ? undefined : live;
  });
}
