import { pull } from "es-toolkit/array";
import type { Engine } from "../emulator/engine.js";
import { DEFAULT_LIMITS, type Limits, MiB } from "../emulator/limits.js";
import { errorOf, WorkerError } from "./failure.js";
import type { Job } from "./job.js";
import type { Reply, StartJob } from "./protocol.js";
import { schedule, type Task } from "./schedule.js";
import { type Confinement, type JobLimits, prepareToWatch, Worker } from "./worker.js";

const LIMITS = {
  workers: 5,
  workersAVenue: 3,
  longJobs: 3,
  longJobsAVenue: 2,
  longAfterMs: 1000,
  sliceMs: 250,
  /** At the default limit of instructions, which a plain loop of stores reaches in 8 to 23 s. */
  turnCpuMs: 26_000,
  /** For a worker that cannot stop a turn by itself. */
  graceCpuMs: 2500,
  /** Waiting included. It is well within the 15 minutes for which Discord takes an answer. */
  jobMs: 10 * 60_000,
  stallMs: 20_000,
  memoryBytes: 1024 * MiB,
  idleMs: 5 * 60_000,
};
const WASM_SLOWDOWN = 20;

/** The bot does not look inside an uploaded program, so it may have only the bytes. */
export interface SentProgram {
  readonly hash: string;
  readonly packed: Uint8Array;
  /** By default, those that bound every upload. */
  readonly limits?: Limits;
}

export interface JobOptions {
  /** Whose share of the workers it takes. */
  readonly venue: string;
  /** A program, and then its libraries if they are apart. */
  readonly programs?: readonly SentProgram[];
  readonly signal?: AbortSignal;
  /** Overrides the pool's limit. */
  readonly stallMs?: number;
}

interface Queued extends Task {
  readonly order: StartJob;
  readonly limits: JobLimits;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

/** The child processes that run jobs. They start when they are needed, and end when all are idle. */
export class Workers {
  private workers: Worker[] = [];
  private readonly tasks: Queued[] = [];
  private idleTimer: NodeJS.Timeout | undefined;
  private readonly limits: typeof LIMITS;

  constructor(
    private readonly engine: Pick<Engine, "name" | "library">,
    limits: Partial<typeof LIMITS> = {},
    readonly confinement: Confinement = {},
  ) {
    this.limits = { ...LIMITS, ...limits };
    prepareToWatch();
  }

  /** Throws what the job threw, as `errorOf` gives it, or a WorkerError or the signal's reason. */
  async run<Input, Result>(
    job: Job<Input, Result>,
    input: NoInfer<Input>,
    { venue, programs = [], signal, stallMs = this.limits.stallMs }: JobOptions,
  ): Promise<Result> {
    const turnCpuMs = this.turnCpuMsOf(programs[0]?.limits ?? DEFAULT_LIMITS);
    const order = { kind: "run", job: job.name, input, programs, turnCpuMs } as const;
    const cpuMsMax = turnCpuMs * (job.turns?.(input) ?? 1) + this.limits.graceCpuMs;
    const limits = { cpuMsMax, stallMs, memoryBytes: this.limits.memoryBytes };
    const reply = await this.submit({ venue, order, limits }, signal);
    if (reply.kind === "failed") throw errorOf(reply.failure, this.engine);
    const parsed = job.resultSchema.safeParse(reply.kind === "done" ? reply.result : undefined);
    if (!parsed.success) throw new WorkerError("It sent something that is no result.");
    return parsed.data;
  }

  close(): void {
    for (const task of this.tasks.splice(0)) task.reject(new WorkerError("It was shut down."));
    for (const worker of this.workers.splice(0)) worker.kill();
  }

  private turnCpuMsOf({ instructions }: Limits): number {
    const scale = Math.max(1, instructions / DEFAULT_LIMITS.instructions);
    return this.limits.turnCpuMs * scale * (this.engine.name === "wasm" ? WASM_SLOWDOWN : 1);
  }

  private async submit(
    job: Pick<Queued, "venue" | "order" | "limits">,
    signal: AbortSignal | undefined,
  ): Promise<Reply> {
    signal?.throwIfAborted();
    const task = { ...job, earlierCpuMs: 0 } as Queued;
    const replied = new Promise<Reply>((resolve, reject) =>
      Object.assign(task, { resolve, reject }),
    );
    const abort = (): void => task.reject(signal?.reason);
    const timer = setTimeout(
      () => task.reject(new WorkerError("It took too long.")),
      this.limits.jobMs,
    );
    signal?.addEventListener("abort", abort);
    this.tasks.push(task);
    this.update();
    try {
      return await replied;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      pull(this.tasks, [task]);
      task.worker?.cancel();
      this.update();
    }
  }

  private update(): void {
    this.workers = this.workers.filter(({ state }) => state !== "dead");
    schedule(this.tasks, this.idle.length, this.limits, (task) => this.attempt(task));
    // Starting a process stops the bot for some 20 ms, so one is started at a time.
    const hasSpare = this.workers.some(({ state }) => state !== "busy");
    const isWanted = this.tasks.some(({ worker, order }) => !worker || order.programs.length > 0);
    if (isWanted && !hasSpare && this.workers.length < this.limits.workers) this.startWorker();
    clearTimeout(this.idleTimer);
    if (this.tasks.length === 0 && this.workers.length > 0)
      this.idleTimer = setTimeout(() => this.close(), this.limits.idleMs).unref();
  }

  private get idle(): Worker[] {
    return this.workers.filter(({ state }) => state === "idle");
  }

  private startWorker(): void {
    const onChange = (failedToStart?: WorkerError): void => {
      // Or a worker that can never start would be tried for ever.
      if (failedToStart) this.tasks.find(({ worker }) => !worker)?.reject(failedToStart);
      else this.update();
    };
    try {
      this.workers.push(new Worker(this.engine, this.confinement, onChange));
    } catch (error) {
      onChange(new WorkerError(`It could not be started: ${(error as Error).message}`));
    }
  }

  private async attempt(task: Queued): Promise<void> {
    const { order, limits } = task;
    const { idle } = this;
    const hash = order.programs[0]?.hash;
    const worker = (idle.find(({ programs }) => programs[0] === hash) ?? idle[0]) as Worker;
    Object.assign(task, { worker, startedAt: performance.now() });
    const reply = await worker.run(order, limits).catch(task.reject);
    task.earlierCpuMs += worker.cpuMs;
    task.worker = undefined;
    if (reply?.kind !== "cancelled") pull(this.tasks, [task]);
    if (reply && reply.kind !== "cancelled") task.resolve(reply);
    this.update();
  }
}
