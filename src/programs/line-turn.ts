/** One turn of a built-in game. It runs in a worker if the game has a student's code in it. */

import { z } from "zod";
import type { CpuBudget } from "../emulator/cpu-budget.js";
import { crashSchema } from "../emulator/crash-schema.js";
import type { Emulator, RunOptions } from "../emulator/emulator.js";
import type { Process } from "../emulator/process.js";
import type { Program } from "../emulator/program.js";
import { restoreProcess, saveProcess } from "../emulator/snapshot.js";
import { type Deal, spawnDeal } from "./deal.js";

const SAVED_MAX = 256 * 1024;
const OUTPUT_MAX = 2000;

export const savedTurnSchema = z.object({
  output: z.string().max(OUTPUT_MAX),
  stop: z.union([
    z.object({ kind: z.literal("waiting") }),
    z.object({ kind: z.literal("exited"), status: z.int() }),
    z.object({ kind: z.literal("killed"), crash: crashSchema }),
  ]),
  /** In base 64, as a session holds it. Empty once the program has ended. */
  process: z.base64().max(SAVED_MAX),
});
/** What a program did with its input, and its process afterwards. */
export type SavedTurn = z.infer<typeof savedTurnSchema>;

export interface LineJob {
  readonly deal: Deal;
  /** Empty for the first turn. */
  readonly process: string;
  readonly input: string;
}

export async function runAndSave(
  emulator: Emulator,
  process: Process,
  input: string,
  options?: RunOptions,
): Promise<SavedTurn> {
  const { output, stop } = await emulator.run(process, Buffer.from(input), options);
  const saved = stop.kind === "waiting" ? (await saveProcess(process)).toString("base64") : "";
  return { output: output.toString(), stop, process: saved };
}

export async function runLine(
  emulator: Emulator,
  program: Program,
  { deal, process, input }: LineJob,
  budget: CpuBudget,
): Promise<SavedTurn> {
  const guest = process
    ? await restoreProcess(program, Buffer.from(process, "base64"))
    : spawnDeal(program, deal);
  return runAndSave(emulator, guest, input, { onSlice: () => budget.check() });
}
