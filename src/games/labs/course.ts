/** The exercises that come with Armcade. */

import { once } from "es-toolkit/function";
import { readExerciseFolder } from "../../lab/exercise/folder.js";
import type { Exercise } from "../../lab/exercise/read.js";
import { readShipped, shippedPath } from "../shipped.js";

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
