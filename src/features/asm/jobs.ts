import { job, workshopOf } from "../../workers/job.js";
import { assembledSchema } from "./built.js";
import type { Source } from "./records.js";

export const assembleJob = job("asm: assemble", assembledSchema, async (source: Source, tools) =>
  (await import("./assemble.js")).assemble(workshopOf(tools), source),
);
