import { setTimeout as sleep } from "node:timers/promises";
import { minBy } from "es-toolkit/array";
import type { Engine } from "../emulator/engine.js";
import { MiB } from "../emulator/limits.js";
import type { PackedProgram } from "../emulator/program.js";
import type { Job, Outcome } from "./protocol.js";
import { prepareToWatch, Worker } from "./worker.js";

const LIMITS = {
  workers: 4,
  workersAVenue: 3,
  idleMs: 5 * 60_000,
  silenceMs: 20_000,
  /** Well within the 15 minutes for which Discord takes an answer. */
  turnMs: 10 * 60_000,
  memoryBytes: 1024 * MiB,
};

/** Starting a process stops the bot for some 20 ms, so no two are started together. */
const START_EVERY_MS = 200;

interface Ticket {
  readonly venue: string;
  admit(): void;
}

/** The child processes that cartridges run in. They start when they are needed, and end when idle. */
export class Workers {
  private readonly all = new Set<Worker>();
  private readonly idle = new Map<Worker, NodeJS.Timeout>();
  private readonly running: Ticket[] = [];
  private waiting: Ticket[] = [];
  private lastStartAt = Number.NEGATIVE_INFINITY;
  private readonly limits: typeof LIMITS;

  constructor(
    readonly engine: Pick<Engine, "name" | "library">,
    limits: Partial<typeof LIMITS> = {},
  ) {
    this.limits = { ...LIMITS, ...limits };
    prepareToWatch();
  }

  get pids(): number[] {
    return [...this.all].flatMap(({ isAlive, pid }) => (isAlive && pid) || []);
  }

  /** Throws a WorkerError, or the signal's reason as soon as it is aborted. */
  async play(
    venue: string,
    program: PackedProgram,
    job: Job,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const ticket = await this.waitForTurn(venue, signal);
    let worker: Worker | undefined;
    try {
      while (!worker) {
        signal.throwIfAborted();
        worker = this.take(program);
        if (!worker) await sleep(START_EVERY_MS / 10);
      }
      return await worker.play(program, job, signal);
    } finally {
      if (worker) this.putBack(worker);
      this.running.splice(this.running.indexOf(ticket), 1);
      this.admitNext();
    }
  }

  close(): void {
    for (const worker of this.all) this.retire(worker);
  }

  private waitForTurn(venue: string, signal: AbortSignal): Promise<Ticket> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.waiting = this.waiting.filter((each) => each !== ticket);
        reject(signal.reason);
      };
      const ticket: Ticket = {
        venue,
        admit() {
          signal.removeEventListener("abort", leave);
          resolve(ticket);
        },
      };
      signal.addEventListener("abort", leave);
      this.waiting.push(ticket);
      this.admitNext();
    });
  }

  /** The venue with the fewest workers goes first, and then the rest of its turns go to the back. */
  private admitNext(): void {
    const share = ({ venue }: Ticket): number =>
      this.running.filter((each) => each.venue === venue).length;
    const next = minBy(this.waiting, share);
    if (
      !next ||
      this.running.length >= this.limits.workers ||
      share(next) >= this.limits.workersAVenue
    )
      return;
    const rest = this.waiting.filter((each) => each !== next);
    this.waiting = [
      ...rest.filter(({ venue }) => venue !== next.venue),
      ...rest.filter(({ venue }) => venue === next.venue),
    ];
    this.running.push(next);
    next.admit();
  }

  /** Undefined if it is too soon to start one. */
  private take({ hash }: PackedProgram): Worker | undefined {
    for (const worker of this.idle.keys()) if (!worker.isAlive) this.retire(worker);
    const idle = [...this.idle.keys()];
    const worker = idle.find(({ program }) => program === hash) ?? idle[0] ?? this.start();
    if (!worker) return undefined;
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    this.all.add(worker);
    return worker;
  }

  private start(): Worker | undefined {
    if (performance.now() < this.lastStartAt + START_EVERY_MS) return undefined;
    this.lastStartAt = performance.now();
    return new Worker(this.engine, this.limits);
  }

  private putBack(worker: Worker): void {
    if (worker.isAlive)
      this.idle.set(worker, setTimeout(() => this.retire(worker), this.limits.idleMs).unref());
    else this.retire(worker);
  }

  private retire(worker: Worker): void {
    worker.kill();
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    this.all.delete(worker);
  }
}
