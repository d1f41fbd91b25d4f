/** What a turn of a source gives. */

import type { z } from "zod";
import { warningsSchema } from "../../lab/warnings.js";
import { playedSchema } from "../cartridges/played.js";
import { registersSchema } from "../debugger/registers.js";

export const ranSchema = playedSchema.extend({
  warnings: warningsSchema,
  /** At a stop: the flags, and the registers that differ from the start. */
  changed: registersSchema.optional(),
});
export type Ran = z.infer<typeof ranSchema>;
