/** Reads an exercise's files. Nothing is assembled here. */

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { z } from "zod";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { ARCHITECTURES, architectureSchema } from "../../../emulator/arch/index.js";
import { UnusableError } from "../../../toolchain/fault.js";
import {
  CHECKER,
  dataOf,
  driverOf,
  EXERCISE_BYTES_MAX,
  type ExerciseFiles,
  exerciseFilesIn,
  isOpen,
  MANIFEST,
  STATEMENT,
} from "./files.js";
import type { Manifest } from "./manifest.js";
import { ADD_REFERENCE, readManifest } from "./read-manifest.js";
import { starterFor } from "./starter.js";

const TITLE_MAX = 60;
/** With three examples, this fits one message. */
const STATEMENT_MAX = 3000;
const starterSchema = z.object({
  architecture: architectureSchema,
  source: z.string().max(EXERCISE_BYTES_MAX),
});

/** What a student is given, less what only running the reference can tell. */
export const listingSchema = z.object({
  title: z.string().max(TITLE_MAX),
  statement: z.string().max(STATEMENT_MAX),
  /** One for each architecture that the exercise has. */
  starters: z.array(starterSchema).min(1).max(2),
});
export type Listing = z.infer<typeof listingSchema>;

export interface Exercise {
  readonly files: ExerciseFiles;
  readonly manifest: Manifest;
  readonly listing: Listing;
  /** Those that have a reference solution. An open exercise takes any. */
  readonly architectures: readonly Architecture["name"][];
}

function required(files: ExerciseFiles, name: string): string {
  const text = files[name];
  if (text === undefined) throw new UnusableError(`It has no ${name}.`);
  return text;
}

function readStatement(text: string): Pick<Listing, "title" | "statement"> {
  const [heading = "", ...lines] = text.trim().split("\n");
  const [title, statement] = [heading.replace(/^#+/, "").trim(), lines.join("\n").trim()];
  if (!title || title.length > TITLE_MAX || !statement)
    throw new UnusableError(
      `${STATEMENT} needs a title of up to ${TITLE_MAX} characters on its first line, and the task below it.`,
    );
  if (statement.length > STATEMENT_MAX)
    throw new UnusableError(
      `${STATEMENT} has ${statement.length} characters, and a message has room for ${STATEMENT_MAX}.`,
    );
  return { title, statement };
}

/** Throws an UnusableError. */
export function readExercise(files: ExerciseFiles): Exercise {
  const hasDriver = driverOf(files).length > 0;
  if (hasDriver && CHECKER in files)
    throw new UnusableError(
      `It has a driver and ${CHECKER}. A driver calls functions, and a checker plays a whole program, so keep one.`,
    );
  const byCode = hasDriver ? "driver" : CHECKER in files ? "checker" : undefined;
  if (byCode && isOpen(files))
    throw new UnusableError(`It has no reference solution. ${ADD_REFERENCE}.`);
  const manifest = isOpen(files)
    ? readManifest(files[MANIFEST] ?? "{}", "open", dataOf(files))
    : readManifest(required(files, MANIFEST), byCode, dataOf(files));
  const architectures = ARCHITECTURES.filter(({ name }) => isOpen(files) || `${name}.s` in files);
  const starters = architectures.map((architecture) => ({
    architecture: architecture.name,
    source: files[`starter-${architecture.name}.s`] ?? starterFor(manifest, architecture),
  }));
  return {
    files,
    manifest,
    listing: { ...readStatement(required(files, STATEMENT)), starters },
    architectures: architectures.map(({ name }) => name),
  };
}

/** For our own exercises and the command line's. Throws an UnusableError. */
export function readExerciseFolder(folder: string): Exercise {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) =>
    path.replaceAll(sep, "/"),
  );
  const read = (path: string): Buffer => readFileSync(join(folder, path));
  return readExercise(exerciseFilesIn(paths, read));
}
