import { job } from "../../workers/job.js";
import type { ListJob } from "./list-file.js";
import { listResultSchema } from "./preview.js";

export const readListJob = job("wordlists: read", listResultSchema, async (list: ListJob) =>
  (await import("./list-file.js")).readListFile(list),
);
