import { Killed } from "./limits.js";

function processCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Bounds a turn in CPU time, which a count of instructions does not: some instructions take the
 * engine hundreds of times as long as others. The process must run nothing else meanwhile.
 */
export class CpuBudget {
  private beganAt = processCpuMs();

  /** @param signal cancels the work at the next check */
  constructor(
    private limitMs: number,
    private readonly signal?: AbortSignal,
  ) {}

  /** From 0 to 1. */
  get shareUsed(): number {
    return (processCpuMs() - this.beganAt) / this.limitMs;
  }

  /** For a job that is as long as several turns. */
  multiply(turns: number): void {
    this.limitMs *= turns;
  }

  /** Gives the next turn a whole budget. */
  restart(): void {
    this.beganAt = processCpuMs();
  }

  /** Throws the signal's reason, or `Killed` when the time is up. */
  check(): void {
    this.signal?.throwIfAborted();
    if (this.shareUsed < 1) return;
    throw new Killed({ kind: "seconds", limit: Math.ceil(this.limitMs / 1000) });
  }
}
