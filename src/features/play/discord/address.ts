import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import type { Place } from "../../../core/arcade.js";
import { MINUTE } from "../../../core/calendar.js";
import type { Store } from "../../../store/store.js";
import { WAITS_FOR } from "../sessions/session.js";

/** Often enough that an active board's stored token stays valid, without a write on every move. */
const RENEW_AFTER = 5 * MINUTE;

const addressSchema = z.object({
  channel: z.string(),
  message: z.string(),
  /** An interaction's token. It is a credential, so keep it out of logs. */
  token: z.string(),
  tokenAt: z.number(),
  /** With this token, the message is addressed as `@original` and not by its id. */
  isOriginal: z.boolean(),
});
/** Where a board is, and how to edit it. */
export type Address = z.infer<typeof addressSchema>;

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
  private readonly key: string;

  constructor(
    private readonly store: Store,
    venue: string,
    session: string,
  ) {
    this.key = `board:${venue}:${session}`;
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
  offer(seen: readonly Address[], isOver: boolean): Promise<Address | undefined> {
    return this.store.transact(async (transaction) => {
      const stored = await transaction.getIfReadable(addressSchema, this.key);
      const live = newestOf(stored ? [stored, ...seen] : seen);
      const isFresh =
        stored && live?.message === stored.message && live.tokenAt < stored.tokenAt + RENEW_AFTER;
      // A finished board never changes, so its address is not worth a commit.
      if (!isOver && live && !isFresh)
        transaction.put(this.key, addressSchema.parse(live), Date.now() + WAITS_FOR);
      return stored;
    });
  }

  /** For when the live board cannot be reached, and an older one has to serve. */
  fallBack(from: Address, to: Address): Promise<void> {
    return this.store.transact(async (transaction) => {
      const stored = await transaction.get(addressSchema, this.key);
      if (stored?.message === from.message) transaction.put(this.key, to, Date.now() + WAITS_FOR);
    });
  }
}
