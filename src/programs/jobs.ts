import { z } from "zod";
import { restoreProcess } from "../emulator/snapshot.js";
import { job } from "../workers/job.js";
import { type TurnJob, turnSchema } from "./turn-result.js";

export const turnJob = job(
  "programs: turn",
  turnSchema,
  async (turn: TurnJob, tools) => (await import("./turn.js")).runTurn(turn, tools),
  // Warnings come from a replay.
  ({ checked }) => (checked ? 2 : 1),
);

/** Throws if the saved process is damaged. */
export const checkSnapshotJob = job(
  "programs: check snapshot",
  z.null(),
  async (saved: Uint8Array, { program }) => {
    await restoreProcess(program, saved);
    return null;
  },
);
