/** A worker's process: `node worker.js <setup as JSON>`. It ends when the bot closes its stdin. */

import { CpuBudget } from "../emulator/cpu-budget.js";
import { exactEngine } from "../emulator/debug/exact-engine.js";
import { Emulator } from "../emulator/emulator.js";
import { loadEngine } from "../emulator/engine.js";
import { type PackedProgram, unpackProgram } from "../emulator/program.js";
import { failureOf } from "../workers/failure.js";
import { openWorkshop } from "../workers/jail/workshop.js";
import type { Job } from "../workers/job.js";
import {
  type Order,
  type Reply,
  receive,
  type Setup,
  type StartJob,
  send,
} from "../workers/protocol.js";

/** Where the jobs are, by the first part of their names. Each is loaded when it is first wanted. */
const JOBS: Record<string, () => Promise<object>> = {
  jail: () => import("../workers/jail/probe.js"),
  programs: () => import("../programs/jobs.js"),
  wordlists: () => import("../features/wordlists/jobs.js"),
  play: () => import("../features/play/jobs.js"),
  cartridges: () => import("../features/cartridges/jobs.js"),
  debugger: () => import("../features/debugger/jobs.js"),
  asm: () => import("../features/asm/jobs.js"),
  lab: () => import("../features/lab/jobs.js"),
};

/** A worker has one program at a time, so more engines would only hold memory. */
const MACHINES_MAX = 2;

// Ctrl-C reaches the whole process group, and the bot finishes its pending moves first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

const { jail, toolchains, ...setup }: Setup = JSON.parse(process.argv[2] ?? "");
const engine = await loadEngine(setup.engine, setup.library);
const emulator = new Emulator(engine, MACHINES_MAX);
const exactEmulator = new Emulator(exactEngine(engine), MACHINES_MAX);
let held: PackedProgram[] = [];
let cancellation = new AbortController();

/** The order's program, with its libraries among its files. */
function programOf({ programs }: StartJob): PackedProgram {
  held = programs.map(({ hash, packed }) =>
    packed ? unpackProgram(packed) : (held.find((each) => each.hash === hash) as PackedProgram),
  );
  const [program, libraries] = held as [PackedProgram, PackedProgram?];
  if (!libraries) return program;
  const files = new Map([...program.files, ...libraries.files]);
  return { ...program, files, hash: program.hash + libraries.hash };
}

async function jobNamed(name: string): Promise<Job<unknown, unknown>> {
  const exported = await JOBS[name.slice(0, name.indexOf(":"))]?.();
  return Object.values(exported ?? {}).find((each) => each.name === name);
}

async function run(order: StartJob): Promise<Reply> {
  cancellation = new AbortController();
  const { signal } = cancellation;
  try {
    const budget = new CpuBudget(order.turnCpuMs, signal);
    const workshop = toolchains && openWorkshop(jail, toolchains, process.cwd(), signal);
    const tools = { program: programOf(order), emulator, exactEmulator, budget, workshop };
    return { kind: "done", result: await (await jobNamed(order.job)).run(order.input, tools) };
  } catch (error) {
    if (error === signal.reason) return { kind: "cancelled" };
    return { kind: "failed", failure: failureOf(error) };
  }
}

send(process.stdout, { kind: "ready" });
for await (const order of receive(process.stdin) as AsyncGenerator<Order>) {
  if (order.kind === "cancel") cancellation.abort();
  // Not awaited, so that a cancellation or the end of stdin is seen in the middle of a job.
  else run(order).then((reply) => send(process.stdout, reply));
}
process.exit();
