import { job } from "../../workers/job.js";
import type { DebugJob } from "./protocol.js";
import { debuggedSchema } from "./protocol.js";

export const debugJob = job(
  "debugger: act",
  debuggedSchema,
  async (action: DebugJob, { exactEmulator, emulator, program, budget }) =>
    (await import("./act.js")).debug(exactEmulator, emulator.engine, program, action, budget),
  // It replays every turn up to its position, and then searches from there.
  ({ inputs }) => inputs.length + 2,
);
