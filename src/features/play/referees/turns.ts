/** Runs a session's process: our own programs in the bot's, and others in a worker. Nothing here stores a session. */

import type { Process } from "../../../emulator/process.js";
import type { PackedProgram } from "../../../emulator/program.js";
import { DamagedSnapshotError, restoreProcess } from "../../../emulator/snapshot.js";
import { spawnDeal } from "../../../programs/deal.js";
import { runAndSave, type SavedTurn } from "../../../programs/line-turn.js";
import type { InputOf, ResultOf } from "../../../workers/jobs.js";
import { programsOfDeal } from "../../cartridges/offer.js";
import { damaged, keyOf } from "../sessions/slot.js";
import type { Playing } from "./referee.js";

export async function programOf({ arcade, slot, session }: Playing): Promise<PackedProgram> {
  const program = await arcade.programs.use(session.deal.program);
  if (!program) throw damaged(keyOf(slot), session);
  return program;
}

/** Throws as for a damaged record if the game's program or its saved process cannot be used. */
export async function runInWorker<Kind extends "play" | "run line" | "check snapshot">(
  { arcade, slot, session, signal }: Playing,
  kind: Kind,
  input: InputOf<Kind>,
): Promise<ResultOf<Kind>> {
  const programs = await programsOfDeal(arcade, slot.venue, session.deal);
  if (!programs) throw damaged(keyOf(slot), session);
  return arcade.workers.run(kind, input, { venue: slot.venue, programs, signal }).catch((error) => {
    throw error instanceof DamagedSnapshotError ? damaged(keyOf(slot), session) : error;
  });
}

/** The first turn, if the session has no process yet. A student's code never runs in the bot's process. */
export async function takeTurn(playing: Playing, input: string): Promise<SavedTurn> {
  const { deal, process, exercise } = playing.session;
  if (exercise) return runInWorker(playing, "run line", { deal, process, input });
  const guest = process ? await resume(playing) : spawnDeal(await programOf(playing), deal);
  return runAndSave(playing.arcade.emulator, guest, input);
}

export async function resume(playing: Playing): Promise<Process> {
  const { arcade, slot, session } = playing;
  const { moves, unsaved = 0 } = session;
  const snapshot = Buffer.from(session.process, "base64");
  const process = await restoreProcess(await programOf(playing), snapshot).catch((error) => {
    throw error instanceof DamagedSnapshotError ? damaged(keyOf(slot), session) : error;
  });
  for (const line of moves.slice(moves.length - unsaved)) {
    const { stop } = await arcade.emulator.run(process, Buffer.from(`${line}\n`));
    if (stop.kind !== "waiting") throw damaged(keyOf(slot), session);
  }
  return process;
}
