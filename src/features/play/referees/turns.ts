/** Runs a session's process: our own programs in the bot's, and others in a worker. Nothing here stores a session. */

import type { Process } from "../../../emulator/process.js";
import type { PackedProgram } from "../../../emulator/program.js";
import { DamagedSnapshotError, restoreProcess, saveProcess } from "../../../emulator/snapshot.js";
import { spawnDeal } from "../../../programs/deal.js";
import { checkSnapshotJob } from "../../../programs/jobs.js";
import { runOnDeal, type Turn, type TurnWanted, takeTurn } from "../../../programs/run.js";
import { useShared } from "../../../programs/store.js";
import { damaged, keyOf } from "../sessions/slot.js";
import type { Playing } from "./referee.js";

/** A student's functions in one of our games can keep this many bytes between moves. */
const SAVED_MAX = 192 * 1024;

/** What a built-in game's turn printed, and its process if it waits for more. */
export interface Printed extends Pick<Turn, "output" | "process" | "crash"> {
  readonly status?: number;
}

/** Throws as for a damaged record if the game's program or its saved process cannot be used. */
function orDamaged<Result>({ slot, session }: Playing, result: Result | undefined): Result {
  if (result === undefined) throw damaged(keyOf(slot), session);
  return result;
}

export async function programOf(playing: Playing): Promise<PackedProgram> {
  return orDamaged(playing, await useShared(playing.arcade, playing.session.deal.program));
}

export async function turnInWorker(playing: Playing, wanted: TurnWanted): Promise<Turn> {
  const { arcade, slot, session, signal } = playing;
  const turn = await takeTurn({ arcade, venue: slot.venue, deal: session.deal, signal }, wanted);
  return orDamaged(playing, turn);
}

export async function checkInWorker(playing: Playing): Promise<void> {
  const { arcade, slot, session } = playing;
  const { deal, process } = session;
  const saved = Buffer.from(process, "base64");
  orDamaged(playing, await runOnDeal({ arcade, venue: slot.venue, deal }, checkSnapshotJob, saved));
}

export async function resume(playing: Playing): Promise<Process> {
  const { slot, session } = playing;
  const saved = Buffer.from(session.process, "base64");
  return restoreProcess(await programOf(playing), saved).catch((error) => {
    throw error instanceof DamagedSnapshotError ? damaged(keyOf(slot), session) : error;
  });
}

/** The first turn, if the session has no process yet. Only our own code runs in the bot's process. */
export async function builtInTurn(playing: Playing, text: string): Promise<Printed> {
  const { deal, process } = playing.session;
  if (deal.upload) {
    const from = process ? { process } : undefined;
    const input = { text, isTyped: false };
    const turn = await turnInWorker(playing, { from, input, savedMax: SAVED_MAX });
    return { ...turn, status: turn.state.status };
  }
  const guest = process ? await resume(playing) : spawnDeal(await programOf(playing), deal);
  const { output, stop } = await playing.arcade.emulator.run(guest, Buffer.from(text));
  return {
    output: output.toString(),
    process: stop.kind === "waiting" ? (await saveProcess(guest)).toString("base64") : undefined,
    status: stop.kind === "exited" ? stop.status : undefined,
    crash: stop.kind === "killed" ? stop.crash : undefined,
  };
}
