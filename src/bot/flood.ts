import { once } from "es-toolkit/function";
import { Refusal } from "../core/refusal.js";

export const WAITING_A_PLAYER = 10;
export const WAITING_A_CHANNEL = 100;

/** Limits pending requests, so that a flood cannot use up memory or delay other players. */
export class FloodGate {
  private readonly waiting = new Map<string, number>();

  /** @param work may call `leave` once it only waits in a queue that has limits of its own */
  async admit<Result>(
    channel: string,
    user: string,
    work: (leave: () => void) => Promise<Result>,
  ): Promise<Result> {
    const own = `${channel}:${user}`;
    if ((this.waiting.get(own) ?? 0) >= WAITING_A_PLAYER) {
      throw new Refusal("refusal-player-too-fast", { most: WAITING_A_PLAYER });
    }
    if ((this.waiting.get(channel) ?? 0) >= WAITING_A_CHANNEL) {
      throw new Refusal("refusal-channel-too-fast", { most: WAITING_A_CHANNEL });
    }
    this.count([own, channel], 1);
    const leave = once(() => this.count([own, channel], -1));
    return work(leave).finally(leave);
  }

  private count(keys: readonly string[], change: number): void {
    for (const key of keys) {
      const count = (this.waiting.get(key) ?? 0) + change;
      if (count === 0) this.waiting.delete(key);
      else this.waiting.set(key, count);
    }
  }
}
