/** How an exercise's points are shared between the judge and a person. */

import { sumBy } from "es-toolkit/math";
import { z } from "zod";
import { type ExerciseFiles, isOpen, MANIFEST } from "./files.js";
import { type Group, rubricSchema } from "./manifest.js";

export const schemeSchema = z.object({
  /** The points of all the groups. An open exercise has none. */
  judged: z.number(),
  rubric: rubricSchema,
  /** A hand-in has a `main` of its own, so it can be played. */
  isProgram: z.boolean(),
});
export type Scheme = z.infer<typeof schemeSchema>;

/** For an exercise that has been proved. It reads only what it needs, since it runs in the bot. */
export function schemeOf(files: ExerciseFiles): Scheme {
  const { groups = [], rubric, ...manifest } = JSON.parse(files[MANIFEST] ?? "{}");
  return {
    judged: isOpen(files) ? 0 : sumBy(groups as Group[], ({ points }) => points) || 1,
    rubric: rubricSchema.parse(rubric),
    isProgram: !manifest.function && !manifest.functions?.length,
  };
}
