/** The exercises that come with Armcade. */

import { once } from "es-toolkit/function";
import { readShipped, shippedPath } from "../../../shipped.js";
import { readExerciseFolder } from "../exercise/folder.js";
import type { Exercise } from "../exercise/read.js";

/** By name, in the order in which to take them. */
export const courseExercises: () => ReadonlyMap<string, Exercise> = once(
  () =>
    new Map(
      readShipped("exercises/order.txt")
        .toString()
        .trim()
        .split(/\s+/)
        .map((name) => [name, readExerciseFolder(shippedPath(`exercises/${name}`))]),
    ),
);
