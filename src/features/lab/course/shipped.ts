/** The exercises that come with Armcade. */

import { once } from "es-toolkit/function";
import { readShipped, shippedPath } from "../../../shipped.js";
import { type Exercise, readExerciseFolder } from "../exercise/read.js";

/** By name, in the order in which to take them. */
export const courseExercises = once((): ReadonlyMap<string, Exercise> => {
  const names = readShipped("exercises/order.txt").toString().trim().split(/\s+/);
  return new Map(names.map((name) => [name, readExerciseFolder(shippedPath(`exercises/${name}`))]));
});
