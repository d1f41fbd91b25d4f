/** What a turn of a source gives. */

import type { z } from "zod";
import { playedSchema } from "../../programs/played.js";
import { registersSchema } from "../../programs/registers.js";
import { warningsSchema } from "../../programs/warnings.js";

export const ranSchema = playedSchema.extend({
  warnings: warningsSchema,
  /** At a stop: the flags, and the registers that differ from the start. */
  changed: registersSchema.optional(),
});
export type Ran = z.infer<typeof ranSchema>;
