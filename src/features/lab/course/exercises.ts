/** The exercises that a venue can take: the course, and then its own. */

import { createHmac, randomUUID } from "node:crypto";
import { once } from "es-toolkit/function";
import { z } from "zod";
import type { Arcade } from "../../../core/arcade.js";
import { keys } from "../../../core/keys.js";
import { onceEach } from "../../../core/once-each.js";
import { Refusal, refuseUnusable } from "../../../core/refusal.js";
import { plainLetters, shortened } from "../../../core/text.js";
import { asText } from "../../../core/wording/escape.js";
import type { Reader } from "../../../store/reader.js";
import type { Store } from "../../../store/store.js";
import { exerciseFilesSchema } from "../exercise/files.js";
import { type Exercise, listingSchema } from "../exercise/read.js";
import { schemeOf, schemeSchema } from "../exercise/scheme.js";
import { versionOf } from "../exercise/version.js";
import { runReferencesJob } from "../jobs.js";
import { type Expected, expectedSchema } from "../judge/verdict.js";
import { courseExercises } from "./shipped.js";

export const summariesSchema = z.array(
  z.object({ name: z.string(), title: z.string(), version: z.string(), scheme: schemeSchema }),
);
export type Summary = z.infer<typeof summariesSchema>[number];

/** For an exercise whose record is lost. Its hand-ins then count as waiting. */
export const UNKNOWN_EXERCISE: Pick<Summary, "version" | "scheme"> = {
  version: "",
  scheme: { judged: 1, rubric: [], isProgram: false },
};

const storedSchema = z.object({
  listing: listingSchema,
  expected: expectedSchema,
  files: exerciseFilesSchema,
});

/** One of the course's exercises, or of a venue's own. */
export interface VenueExercise extends Pick<Exercise, "files" | "listing"> {
  readonly name: string;
  readonly version: string;
  /** Only a venue's own exercise has it stored. */
  readonly expected?: Expected;
}

/** So `Find Correct` and `find-correct` name `find_correct`. */
export const exerciseName = (typed: string): string => plainLetters(typed).replace(/[\s-]+/g, "_");

export async function readOwnExercises(reader: Reader, venue: string): Promise<Summary[]> {
  return (await reader.getIfReadable(summariesSchema, keys.exercises(venue))) ?? [];
}

export function summarize(
  name: string,
  { listing, files }: Pick<Exercise, "files" | "listing">,
): Summary {
  return { name, title: listing.title, version: versionOf(files), scheme: schemeOf(files) };
}

const courseSummaries = once((): Summary[] =>
  [...courseExercises()].map(([name, exercise]) => summarize(name, exercise)),
);

/** In the order in which to take them. A venue's own hides one that a later release adds under its name. */
export async function listExercises(reader: Reader, venue: string): Promise<Summary[]> {
  const own = await readOwnExercises(reader, venue);
  const course = courseSummaries().filter(({ name }) => !own.some((each) => each.name === name));
  return [...course, ...own];
}

/** By the exercises' names. */
export async function readVersions(reader: Reader, venue: string): Promise<Map<string, string>> {
  return new Map((await listExercises(reader, venue)).map(({ name, version }) => [name, version]));
}

/**
 * What the random cases are drawn from. The course's are the same everywhere, and a server's own
 * exercises have another secret, so that uploading a copy of one does not give its cases away.
 * @param owner the venue, for an exercise of its own
 */
export async function secretFor(store: Store, owner = "course"): Promise<string> {
  const secret = await store.transact(async (transaction) => {
    const known = await transaction.take(z.string(), keys.judgeSecret);
    if (known) return known;
    const drawn = randomUUID();
    transaction.put(keys.judgeSecret, drawn);
    return drawn;
  });
  return createHmac("sha256", secret).update(owner).digest("hex");
}

export async function findExercise(
  reader: Reader,
  venue: string,
  typed: string,
): Promise<VenueExercise> {
  const name = exerciseName(typed);
  const found =
    (await reader.get(storedSchema, keys.exercise(venue, name))) ?? courseExercises().get(name);
  if (!found) throw noSuchExercise(typed);
  return { ...found, name, version: versionOf(found.files) };
}

export const refuseExercise = refuseUnusable("refusal-exercise-unusable");

/** A cache for the course's exercises. A worker runs their references on first use. */
const expectedIn = onceEach((_: Arcade) => new Map<string, Promise<Expected>>());

/** The exercise's examples and par. */
export function expectedOf(
  arcade: Arcade,
  venue: string,
  { name, files, expected }: VenueExercise,
): Expected | Promise<Expected> {
  if (expected) return expected;
  const known = expectedIn(arcade);
  const working =
    known.get(name) ?? arcade.workers.run(runReferencesJob, files, { venue }).catch(refuseExercise);
  known.set(name, working);
  working.catch(() => known.delete(name));
  return working;
}

const NAME_SHOWN = 40;

export const noSuchExercise = (typed: string): Refusal =>
  new Refusal("refusal-no-exercise", { name: asText(shortened(typed, NAME_SHOWN)) });
