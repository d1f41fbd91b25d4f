/** A worker's process: `node main.js <setup as JSON>`. It ends when the bot closes its stdin. */

import { shortened } from "../core/text.js";
import { CpuBudget } from "../emulator/cpu-budget.js";
import { exactEngine } from "../emulator/debug/exact-engine.js";
import { Emulator } from "../emulator/emulator.js";
import { EngineError, loadEngine } from "../emulator/engine.js";
import { type PackedProgram, unpackProgram } from "../emulator/program.js";
import { DamagedSnapshotError } from "../emulator/snapshot.js";
import { openWorkshop } from "../workers/jail/workshop.js";
import type { JobKind } from "../workers/jobs.js";
import {
  CAUSE_MAX,
  type Order,
  type Reply,
  type Run,
  receive,
  type Setup,
  send,
} from "../workers/protocol.js";
import { RUNNERS } from "./runners.js";

/** A worker has one program at a time, so more engines would only hold memory. */
const MACHINES_MAX = 2;

// Ctrl-C reaches the whole process group, and the bot finishes its pending moves first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

const { jail, lab, ...setup }: Setup = JSON.parse(process.argv[2] ?? "");
const engine = await loadEngine(setup.engine, setup.library);
const emulator = new Emulator(engine, MACHINES_MAX);
const exactEmulator = new Emulator(exactEngine(engine), MACHINES_MAX);
let held: PackedProgram[] = [];
let cancellation = new AbortController();

/** The order's program, with its libraries among its files. */
function programOf({ programs }: Run): PackedProgram {
  held = programs.map(({ hash, packed }) =>
    packed ? unpackProgram(packed) : (held.find((each) => each.hash === hash) as PackedProgram),
  );
  const [program, libraries] = held as [PackedProgram, PackedProgram?];
  if (!libraries) return program;
  const files = new Map([...program.files, ...libraries.files]);
  return { ...program, files, hash: program.hash + libraries.hash };
}

async function run(order: Run): Promise<Reply> {
  cancellation = new AbortController();
  const { signal } = cancellation;
  try {
    const budget = new CpuBudget(order.turnCpuMs, signal);
    const workshop = lab && openWorkshop(jail, lab, process.cwd(), signal);
    const tools = { program: programOf(order), emulator, exactEmulator, budget, workshop };
    const result = await RUNNERS[order.job as JobKind](order.input as never, tools);
    return { kind: "done", result };
  } catch (error) {
    if (error === signal.reason) return { kind: "cancelled" };
    if (error instanceof DamagedSnapshotError) return { kind: "damaged snapshot" };
    return error instanceof EngineError
      ? { kind: "engine failed", cause: shortened(String(error.cause), CAUSE_MAX) }
      : { kind: "job failed", cause: shortened(String(error), CAUSE_MAX) };
  }
}

send(process.stdout, { kind: "ready" });
for await (const order of receive(process.stdin) as AsyncGenerator<Order>) {
  if (order.kind === "cancel") cancellation.abort();
  // Not awaited, so that a cancellation or the end of stdin is seen in the middle of a job.
  else run(order).then((reply) => send(process.stdout, reply));
}
process.exit();
