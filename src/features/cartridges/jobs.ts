import { job } from "../../workers/job.js";
import { type UploadJob, uploadResultSchema } from "./upload-result.js";

export const readUploadJob = job(
  "cartridges: read upload",
  uploadResultSchema,
  async (upload: UploadJob, { workshop }) =>
    (await import("./read-upload.js")).readUpload(upload, workshop),
);
