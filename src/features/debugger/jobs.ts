import { job } from "../../workers/job.js";
import { type DebugJob, debuggedSchema } from "./protocol.js";

export const debugJob = job(
  "debugger: act",
  debuggedSchema,
  async (action: DebugJob, tools) => (await import("./act.js")).debug(action, tools),
  // It replays every turn up to its position, and then searches from there.
  ({ inputs }) => inputs.length + 2,
);
