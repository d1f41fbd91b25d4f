/** What examining an exercise gives. */

import { z } from "zod";
import { architectureSchema } from "../../../emulator/arch/index.js";
import { figuresSchema, partsSchema } from "./verdict.js";

export const expectedSchema = z.object({
  examples: z.array(z.object({ given: partsSchema, expected: partsSchema })).max(3),
  par: z.array(figuresSchema.extend({ architecture: architectureSchema })).max(2),
});
/** What only running the references can tell. */
export type Expected = z.infer<typeof expectedSchema>;
