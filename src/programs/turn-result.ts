/** What a turn is given, and what it gives. */

import { z } from "zod";
import { bytesSchema } from "../core/schemas.js";
import { crashSchema } from "../emulator/crash-schema.js";
import { type Input, TRANSCRIPT_MAX } from "../emulator/keyboard.js";
import type { Deal } from "./deal.js";
import { registersSchema } from "./registers.js";
import { ROWS, type Screen, screenSchema, terminalSchema } from "./screen.js";
import { warningsSchema } from "./warnings.js";

/** The most of a turn's output that is sent back as text. The screen shows the rest. */
export const OUTPUT_MAX = 2000;

const row = z.string().max(1000);
const colors = row.regex(/^([\da-f]{2})*$/);

/** A screen as a worker may send it: of a bounded size, and with no control characters. */
const safeScreen = screenSchema.extend({
  lines: z.array(row.regex(/^\P{Cc}*$/u)).max(ROWS),
  colors: z.array(colors).max(ROWS).optional(),
  pen: colors.length(2).optional(),
});

export const turnSchema = z.object({
  state: terminalSchema.extend({ screen: safeScreen }),
  output: z.string().max(OUTPUT_MAX),
  /** Only for a turn that is checked: all that it showed, with the echo of its input. */
  printed: z.string().max(TRANSCRIPT_MAX).optional(),
  /** Only if the program is waiting for more. */
  process: bytesSchema.optional(),
  /** Why the emulator stopped the program. */
  crash: crashSchema.optional(),
  /** Only for a turn that is checked. */
  warnings: warningsSchema,
  /** Only for a checked turn that ends at a stop: the flags, and the registers that the source wrote. */
  changed: registersSchema.optional(),
});
export type TurnResult = z.infer<typeof turnSchema>;

export interface TurnJob extends Pick<Deal, "argv" | "seed"> {
  /** The first turn has none. Its input is typed ahead, and not shown. */
  readonly from?: { readonly process: Uint8Array; readonly screen: Screen };
  readonly input: Input;
  /** All that has been typed, this turn's included, if the turn is to be checked for warnings. */
  readonly checked?: readonly Input[];
}
