/** Unpacks and proves a teacher's exercise. It runs in a worker. */

import { posix } from "node:path";
import { unzip, within } from "../../../programs/zip.js";
import { UnusableError } from "../../../toolchain/fault.js";
import {
  checkNames,
  type ExerciseFiles,
  exerciseFilesIn,
  MANIFEST,
  STATEMENT,
} from "../exercise/files.js";
import { groupsOf } from "../exercise/manifest.js";
import { type Listing, readExercise } from "../exercise/read.js";
import { prove, runReferences } from "../judge/prove.js";
import type { JudgeTools } from "../judge/trial.js";
import type { Expected } from "../judge/verdict.js";

export interface ProveJob {
  readonly files: ExerciseFiles;
  /** As the judge will be given it, so that the cases that are proved are those that will be used. */
  readonly secret: string;
}

/** A zip, or a statement alone. `folder` is empty if the files are at the top of the zip. Throws an UnusableError. */
export async function unpackExercise({
  name,
  bytes: zip,
}: {
  name: string;
  bytes: Uint8Array;
}): Promise<{ folder: string; files: ExerciseFiles }> {
  if (/\.md$/i.test(name)) return { folder: "", files: exerciseFilesIn([STATEMENT], () => zip) };
  const all = await unzip(Buffer.from(zip)).catch((error) => {
    throw new UnusableError(`The file cannot be read as a zip: ${error.message}`);
  });
  const named = (name: string): string[] =>
    [...all.keys()].filter((path) => posix.basename(path).toLowerCase() === name);
  const [manifest, ...others] = named(named(MANIFEST).length > 0 ? MANIFEST : STATEMENT);
  if (!manifest) {
    checkNames([...all.keys()]);
    throw new UnusableError(`It has no ${STATEMENT} and no ${MANIFEST}.`);
  }
  if (others.length > 0)
    throw new UnusableError("The zip holds several exercises. Give each a zip of its own.");
  const folder = posix.dirname(manifest);
  const inside = within(all, folder);
  return {
    folder: folder === "." ? "" : posix.basename(folder).slice(0, 100),
    files: exerciseFilesIn([...inside.keys()], (path) => inside.get(path) as Uint8Array),
  };
}

/** Throws an UnusableError. */
export async function proveExercise(
  judgeTools: JudgeTools,
  { files, secret }: ProveJob,
): Promise<{ listing: Listing; expected: Expected; hasRandom: boolean }> {
  const exercise = readExercise(files);
  const { task } = exercise.manifest;
  await prove(judgeTools, exercise, secret);
  return {
    listing: exercise.listing,
    expected: await runReferences(judgeTools, exercise),
    // Without random cases, a student can pass by copying each failure that they are shown.
    hasRandom:
      task === "checker" ||
      task === "open" ||
      groupsOf(exercise.manifest).some(({ random, secret }) => secret || random.length > 0),
  };
}
