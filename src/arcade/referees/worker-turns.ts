/** Cartridges' turns, which run in workers. They can take long, so giving up stops them. */
import { EngineError } from "../../emulator/engine.js";
import type { PackedProgram } from "../../emulator/program.js";
import type { DebugJob } from "../../games/debugger/job.js";
import type { Workers } from "../../workers/pool.js";
import type { Outcome, TurnJob } from "../../workers/protocol.js";
import { WorkerError } from "../../workers/worker.js";
import { Refusal } from "../refusal.js";
import { keyOf, type Slot } from "../sessions/slot.js";

type Answer<Kind> = Extract<Outcome, { kind: Kind | "damaged" }>;

export class WorkerTurns {
  private readonly running = new Map<string, { stop: AbortController; mover: string }>();
  /** The slots that are being given up, once for each request. */
  private readonly held: string[] = [];

  constructor(readonly workers: Workers) {}

  /** Whose turn is running in the slot, or waiting for a worker. */
  moverIn(slot: Slot): string | undefined {
    return this.running.get(keyOf(slot))?.mover;
  }

  async play(
    slot: Slot,
    mover: string,
    program: PackedProgram,
    job: TurnJob,
  ): Promise<Answer<"played">> {
    const key = keyOf(slot);
    if (this.held.includes(key)) throw new Refusal({ kind: "turn stopped" });
    const stop = new AbortController();
    this.running.set(key, { stop, mover });
    const outcome = await this.workers
      .play(slot.venue, program, job, stop.signal)
      .finally(() => this.running.delete(key));
    return this.expect("played", outcome);
  }

  async debug(venue: string, program: PackedProgram, job: DebugJob): Promise<Answer<"debugged">> {
    const { signal } = new AbortController();
    return this.expect("debugged", await this.workers.play(venue, program, job, signal));
  }

  private expect<Kind>(kind: Kind, outcome: Outcome): Answer<Kind> {
    if (outcome.kind === "engine failed") throw new EngineError(this.workers.engine, outcome.cause);
    if (outcome.kind === kind || outcome.kind === "damaged") return outcome as Answer<Kind>;
    throw new WorkerError("It answered another question.");
  }

  /** Refuses the slot's running turn, and every one that is queued ahead of `then`. */
  async stopFor<Result>(slot: Slot, then: () => Promise<Result>): Promise<Result> {
    const key = keyOf(slot);
    this.held.push(key);
    this.running.get(key)?.stop.abort(new Refusal({ kind: "turn stopped" }));
    try {
      return await then();
    } finally {
      this.held.splice(this.held.indexOf(key), 1);
    }
  }
}
