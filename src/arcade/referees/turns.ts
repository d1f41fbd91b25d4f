/** Runs the built-in games' processes, in the bot's own. Nothing here stores a session. */

import type { TurnResult } from "../../emulator/emulator.js";
import type { Process } from "../../emulator/process.js";
import type { PackedProgram } from "../../emulator/program.js";
import { DamagedSnapshotError, restoreProcess, saveProcess } from "../../emulator/snapshot.js";
import type { Arcade } from "../arcade.js";
import { spawnDeal } from "../sessions/deal.js";
import type { Session } from "../sessions/session.js";
import { damaged, keyOf, type Slot } from "../sessions/slot.js";
import { keepProcess, takeProcess } from "./processes.js";

/** Saving a process costs more than a light turn does, so after one of those only its line is stored. */
const LIGHT_TURN = 50_000;
const UNSAVED_MAX = 12;

/** What a program did with its input, and its process afterwards, as a session holds one. */
type SavedTurn = Pick<TurnResult, "output" | "stop"> & Pick<Session, "process" | "unsaved">;

function historyOf({ process, moves, unsaved = 0 }: Session): [string, ...string[]] {
  return [process, ...moves.slice(moves.length - unsaved)];
}

async function saved(process: Process, { output, stop }: TurnResult): Promise<SavedTurn> {
  if (stop.kind !== "waiting") return { output, stop, process: "" };
  const text = (await saveProcess(process)).toString("base64");
  keepProcess([text], process);
  return { output, stop, process: text };
}

export async function firstTurn(arcade: Arcade, slot: Slot, session: Session): Promise<SavedTurn> {
  const process = spawnDeal(await programOf(arcade, slot, session), session.deal);
  return saved(process, await arcade.emulator.run(process, Buffer.from(session.deal.opening)));
}

/** The result holds for the session with this line added to its moves. */
export async function nextTurn(
  arcade: Arcade,
  slot: Slot,
  session: Session,
  line: string,
): Promise<SavedTurn> {
  const process = await resume(arcade, slot, session);
  const result = await arcade.emulator.run(process, Buffer.from(`${line}\n`));
  const { output, stop, charged } = result;
  const unsaved = (session.unsaved ?? 0) + 1;
  if (stop.kind !== "waiting" || charged > LIGHT_TURN || unsaved > UNSAVED_MAX)
    return saved(process, result);
  keepProcess([...historyOf(session), line], process);
  return { output, stop, process: session.process, unsaved };
}

async function programOf(
  { programs }: Arcade,
  slot: Slot,
  session: Session,
): Promise<PackedProgram> {
  const program = await programs.use(session.deal.program);
  if (!program) throw damaged(keyOf(slot), session);
  return program;
}

export async function resume(arcade: Arcade, slot: Slot, session: Session): Promise<Process> {
  const program = await programOf(arcade, slot, session);
  const history = historyOf(session);
  const kept = takeProcess(history, program);
  if (kept) return kept;
  const [text, ...lines] = history;
  const process = await restoreProcess(program, Buffer.from(text, "base64")).catch((error) => {
    throw error instanceof DamagedSnapshotError ? damaged(keyOf(slot), session) : error;
  });
  for (const line of lines) {
    const { stop } = await arcade.emulator.run(process, Buffer.from(`${line}\n`));
    if (stop.kind !== "waiting") throw damaged(keyOf(slot), session);
  }
  return process;
}
