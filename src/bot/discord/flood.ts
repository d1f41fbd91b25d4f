import { refusal } from "../wording/refusal.js";

export const WAITING_A_PLAYER = 10;
export const WAITING_A_CHANNEL = 100;

/** Limits pending requests, so that a flood cannot use up memory or delay other players. */
export class FloodGate {
  private readonly waiting = new Map<string, number>();

  async admit<Result>(channel: string, user: string, work: () => Promise<Result>): Promise<Result> {
    const own = `${channel}:${user}`;
    if ((this.waiting.get(own) ?? 0) >= WAITING_A_PLAYER) {
      throw refusal("refusal-player-too-fast", { most: WAITING_A_PLAYER });
    }
    if ((this.waiting.get(channel) ?? 0) >= WAITING_A_CHANNEL) {
      throw refusal("refusal-channel-too-fast", { most: WAITING_A_CHANNEL });
    }
    this.count([own, channel], 1);
    try {
      return await work();
    } finally {
      this.count([own, channel], -1);
    }
  }

  private count(keys: readonly string[], change: number): void {
    for (const key of keys) {
      const count = (this.waiting.get(key) ?? 0) + change;
      if (count === 0) this.waiting.delete(key);
      else this.waiting.set(key, count);
    }
  }
}
