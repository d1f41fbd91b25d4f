/** What a turn gives. */

import { z } from "zod";
import { bytesSchema } from "../core/schemas.js";
import { stateSchema } from "../features/cartridges/game.js";

export const REPORT_MAX = 2000;

const colors = z
  .string()
  .max(1000)
  .regex(/^([\da-f]{2})*$/);
const { screen } = stateSchema.shape;
const safeScreen = screen.extend({
  lines: screen.shape.lines.pipe(
    z.array(
      z
        .string()
        .max(1000)
        .regex(/^\P{Cc}*$/u),
    ),
  ),
  colors: screen.shape.colors.pipe(z.array(colors).optional()),
  pen: colors.length(2).optional(),
});

export const playedSchema = z.object({
  state: stateSchema.extend({ screen: safeScreen }),
  /** Only if the program is waiting for more. */
  process: bytesSchema.optional(),
  /** Why the emulator stopped the program. */
  report: z.string().max(REPORT_MAX).optional(),
});
export type Played = z.infer<typeof playedSchema>;
