/** A worker's process: `node main.js <engine> [library]`. It ends with its stdin, and so with the bot. */
import { exactEngine } from "../emulator/debug/exact-engine.js";
import { Emulator } from "../emulator/emulator.js";
import { EngineError, type EngineName, loadEngine } from "../emulator/engine.js";
import { type PackedProgram, unpackProgram } from "../emulator/program.js";
import { DamagedSnapshotError } from "../emulator/snapshot.js";
import { play } from "../games/cartridges/play.js";
import { shortened } from "../games/text.js";
import { HEARTBEAT_MS, type Job, type Order, type Outcome, receive, send } from "./protocol.js";

/** It has one program at a time, so more engines would only hold memory. */
const MACHINES_MAX = 2;

// Ctrl-C reaches the whole group, and the bot finishes the moves in hand first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

const [name, library] = process.argv.slice(2);
const engine = await loadEngine(name as EngineName, library);
const playing = new Emulator(engine, MACHINES_MAX);
const debugging = new Emulator(exactEngine(engine), MACHINES_MAX);
let program: PackedProgram | undefined;

async function carryOut(job: Job, on: PackedProgram): Promise<Outcome> {
  try {
    if (!("action" in job)) return await play(playing, on, job);
    return await (await import("../games/debugger/act.js")).debug(debugging, on, job);
  } catch (error) {
    if (error instanceof DamagedSnapshotError) return { kind: "damaged" };
    if (!(error instanceof EngineError)) throw error;
    return { kind: "engine failed", cause: shortened(String(error.cause), 200) };
  }
}

async function obey({ program: packed, job }: Order): Promise<void> {
  const heart = setInterval(() => send(process.stdout, { kind: "alive" }), HEARTBEAT_MS);
  program = packed ? unpackProgram(packed) : program;
  const outcome = await carryOut(job, program as PackedProgram);
  clearInterval(heart);
  send(process.stdout, outcome);
}

// Not awaited, so that the end of stdin is seen in the middle of a turn too.
for await (const order of receive(process.stdin)) void obey(order as Order);
process.exit();
