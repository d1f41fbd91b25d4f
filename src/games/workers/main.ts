/** A worker's process: `node main.js <engine> [library]`. It ends with its stdin, and so with the bot. */
import { Emulator } from "../../emulator/emulator.js";
import { type EngineName, loadEngine } from "../../emulator/engine.js";
import { type Program, unpackProgram } from "../../emulator/program.js";
import { play } from "./play.js";
import { HEARTBEAT_MS, type Order, receive, send } from "./protocol.js";

/** It has one program at a time, so more engines would only hold memory. */
const MACHINES_MAX = 2;

// Ctrl-C reaches the whole group, and the bot finishes the moves in hand first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

const [name, library] = process.argv.slice(2);
const emulator = new Emulator(await loadEngine(name as EngineName, library), MACHINES_MAX);
let program: Program | undefined;

async function obey({ program: packed, job }: Order): Promise<void> {
  const heart = setInterval(() => send(process.stdout, { kind: "alive" }), HEARTBEAT_MS);
  program = packed ? unpackProgram(packed) : program;
  const outcome = await play(emulator, program as Program, job);
  clearInterval(heart);
  send(process.stdout, outcome);
}

// Not awaited, so that the end of stdin is seen in the middle of a turn too.
for await (const order of receive(process.stdin)) void obey(order as Order);
process.exit();
