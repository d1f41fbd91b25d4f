/** The exercises that a venue can take: the course, and then its own. */

import { z } from "zod";
import { courseExercises } from "../../games/labs/course.js";
import { provenSchema } from "../../games/labs/results.js";
import { plainLetters } from "../../games/text.js";
import type { Listing } from "../../lab/exercise/read.js";
import { type ExerciseFiles, exerciseFilesSchema } from "../../lab/exercise/read.js";
import type { Worked } from "../../lab/judge/worked.js";
import type { Reader } from "../../store/reader.js";
import type { Arcade } from "../arcade.js";
import { keys } from "../keys.js";
import { Refusal } from "../refusal.js";

export const summariesSchema = z.array(z.object({ name: z.string(), title: z.string() }));
export type Summary = z.infer<typeof summariesSchema>[number];

const storedSchema = provenSchema.extend({ files: exerciseFilesSchema });

export interface Offered {
  readonly name: string;
  readonly files: ExerciseFiles;
  readonly listing: Listing;
  /** Only a venue's own exercise has it stored. */
  readonly worked?: Worked;
}

/** So `Find Correct` and `find-correct` name `find_correct`. */
export const exerciseName = (typed: string): string => plainLetters(typed).replace(/[\s-]+/g, "_");

export async function readOwnExercises(reader: Reader, venue: string): Promise<Summary[]> {
  return (await reader.getIfReadable(summariesSchema, keys.exercises(venue))) ?? [];
}

/** In the order in which to take them. A venue's own hides one that a later release adds under its name. */
export async function listExercises(reader: Reader, venue: string): Promise<Summary[]> {
  const own = await readOwnExercises(reader, venue);
  const course = [...courseExercises()].map(([name, { listing }]) => ({
    name,
    title: listing.title,
  }));
  return [...course.filter(({ name }) => !own.some((each) => each.name === name)), ...own];
}

export async function findExercise(reader: Reader, venue: string, typed: string): Promise<Offered> {
  const name = exerciseName(typed);
  const found =
    (await reader.get(storedSchema, keys.exercise(venue, name))) ?? courseExercises().get(name);
  if (!found) throw new Refusal({ kind: "no such exercise", name: typed });
  return { ...found, name };
}

export function usable<Result extends object>(result: Result | { unusable: string }): Result {
  if ("unusable" in result)
    throw new Refusal({ kind: "exercise unusable", cause: result.unusable });
  return result;
}

/** The course's, for each arcade. A worker works them out when they are first wanted. */
const workedIn = new WeakMap<Arcade, Map<string, Promise<Worked>>>();

/** The exercise's examples, par and version. */
export function workedOf(
  arcade: Arcade,
  venue: string,
  { name, files, worked }: Offered,
): Worked | Promise<Worked> {
  if (worked) return worked;
  const known = workedIn.get(arcade) ?? new Map<string, Promise<Worked>>();
  workedIn.set(arcade, known);
  const working =
    known.get(name) ??
    arcade.workers.run("work out exercise", files, { venue }).then((result) => usable(result));
  known.set(name, working);
  working.catch(() => known.delete(name));
  return working;
}
