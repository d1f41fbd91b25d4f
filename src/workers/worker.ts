import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { constants, setPriority, tmpdir } from "node:os";
import type { Readable, Writable } from "node:stream";
import { once } from "es-toolkit/function";
import pidusage from "pidusage";
import type { Engine } from "../emulator/engine.js";
import type { PackedProgram } from "../emulator/program.js";
import { shippedPath } from "../games/shipped.js";
import { HEARTBEAT_MS, type Job, type Outcome, receive, replySchema, send } from "./protocol.js";

/** The turn was lost with its worker. The game is as it was before. */
export class WorkerError extends Error {}

export interface WorkerLimits {
  /** How long it may go without a sign of life. */
  readonly silenceMs: number;
  /** How long one turn may take, whatever it says. */
  readonly turnMs: number;
  readonly memoryBytes: number;
}

interface Pending {
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** pidusage runs two commands the first time, which would stop the bot in the middle of play. */
export const prepareToWatch: () => unknown = once(() => pidusage(process.pid).catch(() => {}));

/** One child process, which plays one turn at a time. It is given nothing but its orders. */
export class Worker {
  /** The program that it has. */
  program: string | undefined;
  isAlive = true;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private pending: Pending | undefined;
  private heardAt = 0;

  constructor(
    { name, library }: Pick<Engine, "name" | "library">,
    private readonly limits: WorkerLimits,
  ) {
    const script = shippedPath("dist/workers/main.js");
    this.child = spawn(process.execPath, [script, name, ...(library ? [library] : [])], {
      env: {},
      cwd: tmpdir(),
      stdio: ["pipe", "pipe", "ignore"],
      windowsHide: true,
    });
    const { child } = this;
    for (const source of [child, child.stdin])
      source.on("error", (error) => this.kill(new WorkerError(`It failed: ${error.message}`)));
    this.lowerPriority();
    for (const handle of [child, child.stdin as Socket, child.stdout as Socket]) handle.unref();
    this.listen().then(
      () => this.kill(new WorkerError("It crashed.")),
      () => this.kill(new WorkerError("It sent something that is no reply.")),
    );
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  async play(program: PackedProgram, job: Job, signal: AbortSignal): Promise<Outcome> {
    const began = performance.now();
    this.heardAt = began;
    const watch = setInterval(() => this.check(began), HEARTBEAT_MS / 2);
    const abort = (): void => this.kill(signal.reason);
    signal.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.pending = { resolve, reject };
        send(this.child.stdin, {
          program: this.program === program.hash ? undefined : program.packed,
          job,
        });
        this.program = program.hash;
      });
    } finally {
      clearInterval(watch);
      signal.removeEventListener("abort", abort);
    }
  }

  kill(reason: unknown = new WorkerError("It was shut down.")): void {
    this.isAlive = false;
    this.child.kill("SIGKILL");
    this.pending?.reject(reason);
    this.pending = undefined;
  }

  /** So that the bot's own moves come first on a busy host. */
  private lowerPriority(): void {
    try {
      if (this.pid) setPriority(this.pid, constants.priority.PRIORITY_LOW);
    } catch {
      // It has died already, which its turn is told.
    }
  }

  private async listen(): Promise<void> {
    for await (const message of receive(this.child.stdout)) {
      const reply = replySchema.parse(message);
      if (!this.pending) throw new Error("It spoke out of turn.");
      this.heardAt = performance.now();
      if (reply.kind === "alive") continue;
      this.pending.resolve(reply);
      this.pending = undefined;
    }
  }

  /** The system is asked about its memory, since it could say anything itself. */
  private async check(began: number): Promise<void> {
    const { silenceMs, turnMs, memoryBytes } = this.limits;
    const now = performance.now();
    if (now > this.heardAt + silenceMs || now > began + turnMs)
      return this.kill(new WorkerError("It hung."));
    const usage = await pidusage(this.pid ?? 0).catch(() => undefined);
    if (usage && usage.memory > memoryBytes) this.kill(new WorkerError("It outgrew its memory."));
  }
}
