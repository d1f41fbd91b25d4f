/** Runs sessions' processes on the emulator. Nothing here stores a session. */
import { randomBytes } from "node:crypto";
import type { Process } from "../../emulator/process.js";
import type { PackedProgram } from "../../emulator/program.js";
import { DamagedSnapshotError } from "../../emulator/snapshot.js";
import type { Arcade } from "../arcade.js";
import { type Deal, spawnDeal } from "./deal.js";
import { processFromText, processToText } from "./processes.js";
import type { SavedTurn } from "./referee.js";
import { refereeOf } from "./referees.js";
import type { Session } from "./session.js";
import { damaged, keyOf, type Slot } from "./slot.js";

const ID_BYTES = 6;

export async function runTurn(arcade: Arcade, process: Process, input: string): Promise<SavedTurn> {
  const { output, stop } = await arcade.emulator.run(process, Buffer.from(input));
  return { output, stop, process: stop.kind === "waiting" ? await processToText(process) : "" };
}

/** Runs a new process up to its first board. */
export async function begin(
  arcade: Arcade,
  { game }: Slot,
  program: PackedProgram,
  deal: Deal,
  options: unknown,
): Promise<Session> {
  const turn = await runTurn(arcade, spawnDeal(program, deal), deal.opening);
  const begun = await refereeOf(game).begin(turn);
  await arcade.programs.keep(program);
  return {
    id: randomBytes(ID_BYTES).toString("hex"),
    revision: 0,
    deal,
    options,
    players: [],
    drafts: [],
    moves: [],
    movedAt: Date.now(),
    process: turn.process,
    ...begun,
  };
}

export async function resume({ programs }: Arcade, slot: Slot, session: Session): Promise<Process> {
  const program = await programs.find(session.deal.program);
  if (!program) throw damaged(keyOf(slot), session);
  await programs.keep(program);
  return processFromText(program, session.process).catch((error) => {
    throw error instanceof DamagedSnapshotError ? damaged(keyOf(slot), session) : error;
  });
}
