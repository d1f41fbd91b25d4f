import AsyncLock from "async-lock";

/** A request's place in the order of arrival. */
export interface Ticket {
  /** Resolves when each earlier request has joined a queue, or has ended. */
  readonly earlier: Promise<unknown>;
  /** No earlier request was still on its way to a queue when this one arrived. */
  readonly isFirst: boolean;
  /** Lets later requests join their queues. */
  release(): void;
}

interface Entry {
  readonly player?: string;
  readonly cancellation: AbortController;
}

/** Runs each slot's moves one at a time, in the order in which they reached this process. */
export class Queues {
  private readonly lock = new AsyncLock();
  private readonly entries = new Map<string, Entry[]>();
  /** By channel or player: resolves when their latest ticket, and all before it, are released. */
  private readonly released = new Map<string, Promise<unknown>>();

  /**
   * Call this as soon as a request arrives. A request reads the store to learn which slot it is
   * for, and a later request's reads may end first. The ticket keeps it from being overtaken.
   * @param owners the channel and the player, since every slot belongs to one or the other
   */
  withTicket<Result>(
    owners: readonly string[],
    work: (ticket: Ticket) => Promise<Result>,
  ): Promise<Result> {
    const ahead = owners.flatMap((owner) => this.released.get(owner) ?? []);
    const earlier = Promise.all(ahead);
    let release = (): void => {};
    const own = new Promise<void>((resolve) => {
      release = resolve;
    });
    const released = Promise.all([earlier, own]).then(() => {
      for (const owner of owners)
        if (this.released.get(owner) === released) this.released.delete(owner);
    });
    for (const owner of owners) this.released.set(owner, released);
    return work({ earlier, isFirst: ahead.length === 0, release }).finally(release);
  }

  /** @param cancelsWith if given, the signals of all that is ahead in the queue are aborted with it */
  async acquire<Result>(
    key: string,
    work: (signal: AbortSignal) => Promise<Result>,
    { ticket, player, cancelsWith }: { ticket?: Ticket; player?: string; cancelsWith?: Error } = {},
  ): Promise<Result> {
    if (ticket) await ticket.earlier;
    const [entries, cancellation] = [this.entries.get(key) ?? [], new AbortController()];
    if (cancelsWith) for (const entry of entries) entry.cancellation.abort(cancelsWith);
    entries.push({ player, cancellation });
    this.entries.set(key, entries);
    const result = this.lock.acquire(key, () => work(cancellation.signal));
    ticket?.release();
    return result.finally(() => {
      entries.shift();
      if (entries.length === 0) this.entries.delete(key);
    });
  }

  /** Whose work is running now. */
  playerIn(key: string): string | undefined {
    return this.entries.get(key)?.[0]?.player;
  }
}
