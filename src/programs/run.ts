/** A run is a deal and all that was typed into it, which is enough to replay it. */

import { z } from "zod";
import type { Arcade } from "../core/arcade.js";
import { Refusal } from "../core/refusal.js";
import { bufferOf } from "../core/schemas.js";
import { type Input, inputSchema } from "../emulator/keyboard.js";
import { DamagedSnapshotError } from "../emulator/snapshot.js";
import type { Job } from "../workers/job.js";
import { type Deal, dealSchema } from "./deal.js";
import { turnJob } from "./jobs.js";
import { BLANK_SCREEN, type Screen, screenSchema } from "./screen.js";
import { programsOfDeal } from "./store.js";
import type { TurnJob, TurnResult } from "./turn-result.js";

/** Bytes of a run's inputs as JSON. This keeps the run's record under 64 KB. */
export const INPUTS_MAX = 24_000;

/** A run starts from its deal, unless it has a saved process to start from. */
export const historySchema = z.object({
  from: z
    .object({
      process: z.base64(),
      screen: screenSchema,
      /** The process is at the start of a judge's case. Any other was saved as it waited for input. */
      isAtCase: z.boolean().optional(),
      /** The registers to leave out. */
      unused: z.array(z.string()).optional(),
    })
    .optional(),
  inputs: z.array(inputSchema).readonly(),
});
export type History = z.infer<typeof historySchema>;

export const runSchema = historySchema.extend({ deal: dealSchema });

export function withInput(inputs: readonly Input[], input: Input): Input[] {
  const all = [...inputs, input];
  if (Buffer.byteLength(JSON.stringify(all)) > INPUTS_MAX)
    throw new Refusal("refusal-too-much-typed");
  return all;
}

interface Running {
  readonly arcade: Arcade;
  readonly venue: string;
  readonly deal: Deal;
  /** As `programsOfDeal` takes it. */
  readonly built?: { readonly packed?: string };
  readonly signal?: AbortSignal;
}

/** Runs a job on the deal's program. Undefined if the store has lost that, or a saved process is damaged. */
export async function runOnDeal<Input, Result>(
  { arcade, venue, deal, built, signal }: Running,
  job: Job<Input, Result>,
  input: NoInfer<Input>,
): Promise<Result | undefined> {
  const programs = await programsOfDeal(arcade, venue, deal, built);
  if (!programs) return undefined;
  return arcade.workers
    .run(job, input, { venue, programs, signal })
    .catch((error) => (error instanceof DamagedSnapshotError ? undefined : Promise.reject(error)));
}

export interface TurnWanted extends Pick<TurnJob, "input" | "checked"> {
  /** Where the last turn left off. The first turn has none. */
  readonly from?: { readonly process: string; readonly screen?: Screen };
  /** A program is stopped if its saved process grows past this many bytes. */
  readonly savedMax?: number;
}

/** A turn as it is stored, with its process in base 64. */
export type Turn = Omit<TurnResult, "process"> & { readonly process?: string };

/** One turn, in a worker. Undefined as for `runOnDeal`. */
export async function takeTurn(
  running: Running,
  { from, savedMax = Number.POSITIVE_INFINITY, ...wanted }: TurnWanted,
): Promise<Turn | undefined> {
  const saved = from && {
    process: Buffer.from(from.process, "base64"),
    screen: from.screen ?? BLANK_SCREEN,
  };
  const { argv, seed } = running.deal;
  const result = await runOnDeal(running, turnJob, { ...wanted, argv, seed, from: saved });
  if (!result) return undefined;
  const { process, ...turn } = result;
  if (!process) return turn;
  if (process.length > savedMax)
    return { ...turn, crash: { kind: "too-large-to-save", limit: savedMax } };
  return { ...turn, process: bufferOf(process).toString("base64") };
}
