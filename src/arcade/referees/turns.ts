/** Runs the built-in games' processes, in the bot's own. Nothing here stores a session. */

import type { TurnResult } from "../../emulator/emulator.js";
import type { Process } from "../../emulator/process.js";
import type { PackedProgram } from "../../emulator/program.js";
import { DamagedSnapshotError, restoreProcess, saveProcess } from "../../emulator/snapshot.js";
import { spawnDeal } from "../../games/deal.js";
import type { Arcade } from "../arcade.js";
import type { Session } from "../sessions/session.js";
import { damaged, keyOf } from "../sessions/slot.js";
import type { Playing } from "./referee.js";

/** What a program did with its input, and its process afterwards, as a session holds one. */
type SavedTurn = Pick<TurnResult, "output" | "stop"> & Pick<Session, "process">;

export async function programOf({ arcade, slot, session }: Playing): Promise<PackedProgram> {
  const program = await arcade.programs.use(session.deal.program);
  if (!program) throw damaged(keyOf(slot), session);
  return program;
}

async function runAndSave(
  { emulator }: Arcade,
  process: Process,
  input: string,
): Promise<SavedTurn> {
  const { output, stop } = await emulator.run(process, Buffer.from(input));
  const saved = stop.kind === "waiting" ? (await saveProcess(process)).toString("base64") : "";
  return { output, stop, process: saved };
}

export async function firstTurn(playing: Playing): Promise<SavedTurn> {
  const { deal } = playing.session;
  return runAndSave(playing.arcade, spawnDeal(await programOf(playing), deal), deal.opening);
}

export async function nextTurn(playing: Playing, line: string): Promise<SavedTurn> {
  return runAndSave(playing.arcade, await resume(playing), `${line}\n`);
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
