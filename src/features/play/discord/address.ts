import { setTimeout } from "node:timers/promises";
import type { Address } from "../../../bot/editor.js";
import { addressSchema } from "../../../bot/editor.js";
import type { Caller, Place } from "../../../core/arcade.js";
import { MINUTE } from "../../../core/calendar.js";
import { keys } from "../../../core/keys.js";
import type { Store } from "../../../store/store.js";
import type { Reads } from "../../../store/transaction.js";
import { WAITS_FOR } from "../sessions/session.js";

/** Often enough that an active board's stored token stays valid, without a write on every move. */
const RENEW_AFTER = 5 * MINUTE;

/** Discord's ids grow with time, so the greatest is the lowest on the screen. */
export function newestOf(addresses: readonly Address[]): Address | undefined {
  const isNewer = (a: Address, b: Address): number =>
    Number(BigInt(a.message) - BigInt(b.message)) || a.tokenAt - b.tokenAt;
  return addresses.toSorted(isNewer).at(-1);
}

export function linkTo(
  { inServer, place }: { inServer: boolean; place: Place },
  live: Address,
): string {
  return `https://discord.com/channels/${inServer ? place.venue : "@me"}/${live.channel}/${live.message}`;
}

/** The stored address of one session's live board. */
export class LiveAddress {
  private readonly store: Store;
  private readonly key: string;

  constructor({ arcade, place }: Caller, session: string) {
    this.store = arcade.store;
    this.key = keys.board(place.venue, session);
  }

  /** For a game that has just begun, whose first board may still be on its way. Waits about a second. */
  async awaited(): Promise<Address | undefined> {
    for (let tries = 1; ; tries++) {
      const stored = await this.store.getIfReadable(addressSchema, this.key);
      if (stored || tries === 10) return stored;
      await setTimeout(100);
    }
  }

  /** Stores the newest of `seen` and the stored address. Returns the address stored before. */
  offer(seen: readonly Address[], isOver: boolean, fetched?: Reads): Promise<Address | undefined> {
    return this.store.transact(async (transaction) => {
      const stored = await transaction.getIfReadable(addressSchema, this.key);
      const live = newestOf(stored ? [stored, ...seen] : seen);
      const isFresh =
        stored && live?.message === stored.message && live.tokenAt < stored.tokenAt + RENEW_AFTER;
      // A finished board never changes, so its address is not worth a commit.
      if (!isOver && live && !isFresh)
        transaction.put(this.key, addressSchema.parse(live), Date.now() + WAITS_FOR);
      return stored;
    }, fetched);
  }

  /** For when the live board cannot be reached, and an older one has to serve. */
  fallBack(from: Address, to: Address): Promise<void> {
    return this.store.transact(async (transaction) => {
      const stored = await transaction.get(addressSchema, this.key);
      if (stored?.message === from.message) transaction.put(this.key, to, Date.now() + WAITS_FOR);
    });
  }
}
