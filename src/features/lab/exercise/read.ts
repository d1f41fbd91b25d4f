/** Reads an exercise's files. Nothing is assembled here. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sumBy } from "es-toolkit/math";
import { z } from "zod";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { ARCHITECTURES, architectureSchema } from "../../../emulator/arch/index.js";
import type { Files } from "../../../emulator/program.js";
import { UnusableError } from "../../../toolchain/fault.js";
import { decodeSource } from "../../../toolchain/text.js";
import { faultInArguments, faultInCase, type Manifest, manifestSchema } from "./manifest.js";
import { starterFor } from "./starter.js";

const EXERCISE_BYTES_MAX = 256 * 1024;
export const MANIFEST = "exercise.json";
const STATEMENT = "statement.md";
const TITLE_MAX = 60;
/** With three examples, this fits one message. */
const STATEMENT_MAX = 3000;
const KNOWN = /^(exercise\.json|statement\.md|(starter-|supplied-)?(arm|aarch64)\.s)$/;

const textSchema = z.string().max(EXERCISE_BYTES_MAX);
const starterSchema = z.object({ architecture: architectureSchema, source: textSchema });

/** The text of each file, by its name. */
export const exerciseFilesSchema = z.record(z.string().regex(KNOWN), textSchema);
export type ExerciseFiles = z.infer<typeof exerciseFilesSchema>;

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
  /** Those that have a reference solution. */
  readonly architectures: readonly Architecture["name"][];
}

const isExerciseFile = (path: string): boolean => KNOWN.test(path.toLowerCase());

/** The files that an exercise is made of. Any others are left out. */
export function exerciseFilesIn(files: Files): ExerciseFiles {
  const known = [...files].filter(([path]) => isExerciseFile(path));
  if (sumBy(known, ([, bytes]) => bytes.length) > EXERCISE_BYTES_MAX)
    throw new UnusableError(`Its files come to over ${EXERCISE_BYTES_MAX / 1024} KiB.`);
  return Object.fromEntries(
    known.map(([path, bytes]) => {
      try {
        return [path.toLowerCase(), decodeSource(bytes)];
      } catch {
        throw new UnusableError(`${path} is not plain text in UTF-8. Save it as that.`);
      }
    }),
  );
}

function required(files: ExerciseFiles, name: string): string {
  const text = files[name];
  if (text === undefined) throw new UnusableError(`It has no ${name}.`);
  return text;
}

function readManifest(text: string): Manifest {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UnusableError(`${MANIFEST} is not JSON: ${(error as Error).message}`);
  }
  const { data: manifest, error } = manifestSchema.safeParse(json);
  if (!manifest)
    throw new UnusableError(
      `${MANIFEST}:\n${z.prettifyError(new z.ZodError(error.issues.slice(0, 3)))}`,
    );
  const inArguments = faultInArguments(manifest);
  if (inArguments) throw new UnusableError(`${MANIFEST}: ${inArguments}.`);
  for (const list of ["examples", "hidden"] as const)
    for (const [index, values] of manifest[list].entries()) {
      const fault = faultInCase(manifest, values);
      if (fault) throw new UnusableError(`${MANIFEST}, case ${index + 1} of "${list}": ${fault}.`);
    }
  return manifest;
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
  const manifest = readManifest(required(files, MANIFEST));
  const architectures = ARCHITECTURES.filter(({ name }) => `${name}.s` in files);
  if (architectures.length === 0)
    throw new UnusableError("It has no reference solution. Add arm.s, aarch64.s or both.");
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
  const names = readdirSync(folder).filter(isExerciseFile);
  const files = new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
  return readExercise(exerciseFilesIn(files));
}
