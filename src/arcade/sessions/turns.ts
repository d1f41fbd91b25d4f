/** Runs the built-in games' processes, in the bot's own. Nothing here stores a session. */
import type { TurnResult } from "../../emulator/emulator.js";
import type { Process } from "../../emulator/process.js";
import type { PackedProgram } from "../../emulator/program.js";
import { DamagedSnapshotError } from "../../emulator/snapshot.js";
import type { Arcade } from "../arcade.js";
import { processFromText, processToText } from "./processes.js";
import type { Session } from "./session.js";
import { damaged, keyOf, type Slot } from "./slot.js";

/** What a program did with its input, and its process afterwards, as a session holds one. */
interface SavedTurn extends Pick<TurnResult, "output" | "stop"> {
  readonly process: string;
}

export async function runTurn(arcade: Arcade, process: Process, input: string): Promise<SavedTurn> {
  const { output, stop } = await arcade.emulator.run(process, Buffer.from(input));
  return { output, stop, process: stop.kind === "waiting" ? await processToText(process) : "" };
}

export async function programOf(
  { programs }: Arcade,
  slot: Slot,
  session: Session,
): Promise<PackedProgram> {
  const program = await programs.find(session.deal.program);
  if (!program) throw damaged(keyOf(slot), session);
  await programs.renew(program);
  return program;
}

export async function resume(arcade: Arcade, slot: Slot, session: Session): Promise<Process> {
  return processFromText(await programOf(arcade, slot, session), session.process).catch((error) => {
    throw error instanceof DamagedSnapshotError ? damaged(keyOf(slot), session) : error;
  });
}
