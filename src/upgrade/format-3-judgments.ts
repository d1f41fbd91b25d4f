import { z } from "zod";
import { type Failure, failureSchema, judgmentSchema } from "../features/lab/judge/verdict.js";

/** Format 3 kept a crash as its report in English. Parsing converts it. */
export const oldJudgmentSchema = judgmentSchema.extend({
  failure: failureSchema
    .extend({ report: z.string().max(1000).optional() })
    .transform(
      ({ report, ...failure }): Failure =>
        report ? { ...failure, crash: { kind: "text", text: report } } : failure,
    )
    .optional(),
});
