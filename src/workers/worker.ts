import { mkdtempSync, rmdirSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { constants, getPriority, setPriority, tmpdir } from "node:os";
import { join } from "node:path";
import { once } from "es-toolkit/function";
import pidusage from "pidusage";
import type { Engine } from "../emulator/engine.js";
import { shippedPath } from "../shipped.js";
import { WorkerError } from "./failure.js";
import { type Jail, NODE, type Started, startJailed } from "./jail/jail.js";
import type { Toolchains } from "./jail/workshop.js";
import { type Reply, receive, replySchema, type Setup, type StartJob, send } from "./protocol.js";

const WATCH_EVERY_MS = 125;
/** An emulated program stops within milliseconds of being cancelled. A parser never looks. */
const CANCEL_WITHIN_MS = 750;
/**
 * How much nicer a worker is than the bot. Linux then gives the bot twice a worker's share of a
 * core, and a worker a third of a core that another program keeps busy. At 19 it would get a 70th.
 */
const NICENESS = 3;

/** A worker is killed when its job passes one of these. */
export interface JobLimits {
  /** In case the job does not stop by itself. */
  readonly cpuMsMax: number;
  /** How long it may use no CPU at all. */
  readonly stallMs: number;
  readonly memoryBytes: number;
}

/** How workers are started. With no `jail` they run as the bot does, and with no `toolchains` they assemble nothing. */
export interface Confinement {
  readonly jail?: Jail;
  readonly readable?: readonly string[];
  readonly toolchains?: Toolchains;
  /** The operator requires a jail and none holds, so nothing that a user supplied may run. */
  readonly lacksRequiredJail?: boolean;
}

interface Pending extends JobLimits {
  resolve(reply: Reply): void;
  reject(error: unknown): void;
  /** The process's CPU time when the job was first looked at. */
  firstCpuMs?: number;
  progressAt: number;
  cancelledAt?: number;
}

/** pidusage runs two commands the first time, which would stop the bot in the middle of play. */
export const prepareToWatch: () => unknown = once(() => pidusage(process.pid).catch(() => {}));

/** One child process, which runs one job at a time. It is given nothing but its orders. */
export class Worker {
  state: "starting" | "idle" | "busy" | "dead" = "starting";
  /** The hashes of the programs that it has. */
  programs: readonly string[] = [];
  /** The CPU time of its latest job, as the system last reported it. */
  cpuMs = 0;
  /** Undefined until the process has started. */
  pid: number | undefined;
  private readonly child: Started["child"];
  private readonly scratch: string;
  private pending: Pending | undefined;

  /** @param onChange called when it is ready or dies, and each time that `cpuMs` is measured */
  constructor(
    { name, library }: Pick<Engine, "name" | "library">,
    { jail, readable = [], toolchains }: Confinement,
    private readonly onChange: (failedToStart?: WorkerError) => void,
  ) {
    // Landlock can give no private /tmp.
    this.scratch = jail?.kind === "Landlock" ? mkdtempSync(join(tmpdir(), "armcade-")) : "";
    const cwd = this.scratch || (jail ? "/tmp" : tmpdir());
    const setup: Setup = { engine: name, library, jail, toolchains };
    const command = [...NODE, shippedPath("dist/cli/worker.js"), JSON.stringify(setup)];
    const cell = { readable, writable: cwd, cwd, isWorker: true };
    const { child, pid } = startJailed(jail, cell, command);
    this.child = child;
    pid.then((started) => {
      this.pid = started;
      this.lowerPriority();
    });
    for (const source of [child, child.stdin])
      source.on("error", (error) => this.kill(`It failed: ${error.message}`));
    for (const handle of [child, ...([child.stdin, child.stdout] as Socket[])]) handle.unref();
    this.listen().then(
      () => this.kill("It crashed."),
      () => this.kill("It sent something that is no reply."),
    );
  }

  get isCancelling(): boolean {
    return this.pending?.cancelledAt !== undefined;
  }

  async run(order: StartJob, limits: JobLimits): Promise<Reply> {
    const programs = order.programs.map(({ hash, packed }) =>
      this.programs.includes(hash) ? { hash } : { hash, packed },
    );
    this.programs = programs.map(({ hash }) => hash);
    this.state = "busy";
    this.cpuMs = 0;
    const watching = setInterval(() => this.watch(), WATCH_EVERY_MS);
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.pending = { ...limits, resolve, reject, progressAt: performance.now() };
      send(this.child.stdin, { ...order, programs });
    }).finally(() => clearInterval(watching));
    // The failure may have been in unpacking them.
    if (reply.kind === "failed" && reply.failure.kind === "other") this.programs = [];
    return reply;
  }

  /** The job's reply is then "cancelled", unless the job ends first. */
  cancel(): void {
    if (!this.pending || this.isCancelling) return;
    this.pending.cancelledAt = performance.now();
    send(this.child.stdin, { kind: "cancel" });
  }

  kill(cause = "It was shut down."): void {
    if (this.state === "dead") return;
    const [error, wasStarting] = [new WorkerError(cause), this.state === "starting"];
    this.state = "dead";
    this.child.kill("SIGKILL");
    this.removeScratch();
    if (this.isCancelling) this.pending?.resolve({ kind: "cancelled" });
    else this.pending?.reject(error);
    this.pending = undefined;
    this.onChange(wasStarting ? error : undefined);
  }

  private removeScratch(): void {
    try {
      if (this.scratch) rmdirSync(this.scratch);
    } catch {
      // A job has left files there, and may have left many.
      rm(this.scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    }
  }

  /** So that the bot's own moves come first on a busy host. */
  private lowerPriority(): void {
    try {
      const priority = Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW);
      if (this.pid) setPriority(this.pid, priority);
      // Linux may share the processor between sessions first, whatever their processes' priorities.
      if (this.pid !== this.child.pid) writeFileSync(`/proc/${this.pid}/autogroup`, `${NICENESS}`);
    } catch {
      // The process has died already, which `listen` reports, or Linux does not group by session.
    }
  }

  private async listen(): Promise<void> {
    for await (const message of receive(this.child.stdout)) {
      const reply = replySchema.parse(message);
      const { pending, state } = this;
      if (state !== (reply.kind === "ready" ? "starting" : "busy")) throw new Error("Unasked.");
      [this.state, this.pending] = ["idle", undefined];
      if (pending) pending.resolve(reply);
      else this.onChange();
    }
  }

  /** The system is asked, since the worker itself could say anything. */
  private async watch(): Promise<void> {
    const { pending } = this;
    const usage = await pidusage(this.pid ?? 0).catch(() => undefined);
    if (!pending || pending !== this.pending) return;
    const now = performance.now();
    if (now > (pending.cancelledAt ?? now) + CANCEL_WITHIN_MS) return this.kill();
    if (!usage) return;
    pending.firstCpuMs ??= usage.ctime;
    if (usage.ctime - pending.firstCpuMs > this.cpuMs) pending.progressAt = now;
    this.cpuMs = usage.ctime - pending.firstCpuMs;
    if (usage.memory > pending.memoryBytes) this.kill("It outgrew its memory.");
    else if (this.cpuMs > pending.cpuMsMax) this.kill("It ran past its time.");
    else if (now > pending.progressAt + pending.stallMs) this.kill("It hung.");
    else this.onChange();
  }
}
