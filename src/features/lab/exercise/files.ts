/** Which files make an exercise, and how they are kept. */

import { posix } from "node:path";
import { intersection } from "es-toolkit/array";
import { attempt } from "es-toolkit/util";
import { z } from "zod";
import { bufferOf } from "../../../core/schemas.js";
import { ARCHITECTURES } from "../../../emulator/arch/index.js";
import { MiB } from "../../../emulator/limits.js";
import { UnusableError } from "../../../toolchain/fault.js";
import { decodeSource } from "../../../toolchain/text.js";

export const MANIFEST = "exercise.json";
export const STATEMENT = "statement.md";
export const CHECKER = "checker.c";
export const EXERCISE_BYTES_MAX = MiB;
/** A file that a case names is kept under this prefix, in base 64. */
const DATA = "data:";
const KNOWN =
  /^(exercise\.json|statement\.md|(checker|driver)\.c|(starter-|supplied-)?(arm|aarch64)\.s)$/i;
const IN_DRIVER = /^driver\/.*\.([chs]|inc)$/i;
const NAMED_FILE = /"file"\s*:\s*("(?:\\.|[^"\\])*")/g;

/** The text of each file, by its name. */
export const exerciseFilesSchema = z.record(
  z.string().max(300),
  z.string().max(2 * EXERCISE_BYTES_MAX),
);
export type ExerciseFiles = z.infer<typeof exerciseFilesSchema>;

/** With no reference there is nothing to compare, so a person marks it. */
export const isOpen = (files: ExerciseFiles): boolean =>
  ARCHITECTURES.every(({ name }) => !(`${name}.s` in files));

/** The driver's C, headers and assembly. */
export const driverOf = (files: ExerciseFiles): [string, string][] =>
  Object.entries(files).filter(([path]) => path === "driver.c" || IN_DRIVER.test(path));

export function dataOf(files: ExerciseFiles): Map<string, Buffer> {
  const kept = Object.entries(files).filter(([key]) => key.startsWith(DATA));
  return new Map(kept.map(([key, text]) => [key.slice(DATA.length), Buffer.from(text, "base64")]));
}

/** Windows and macOS hide the `.txt` that their editors add. */
export function checkNames(paths: readonly string[]): void {
  for (const path of paths) {
    const meant = path.replace(/\.(txt|rtf)$/i, "");
    if (KNOWN.test(posix.basename(meant)) && !paths.includes(meant))
      throw new UnusableError(`It has ${path}. Rename that to ${posix.basename(meant)}.`);
  }
}

/**
 * The files that an exercise is made of. Any others are left out, and never read.
 * @param read gives the bytes of one of the paths
 */
export function exerciseFilesIn(
  paths: readonly string[],
  read: (path: string) => Uint8Array,
): ExerciseFiles {
  checkNames(paths.filter((path) => !path.includes("/")));
  let size = 0;
  const counted = (path: string): Uint8Array => {
    const bytes = read(path);
    size += bytes.length;
    if (size <= EXERCISE_BYTES_MAX) return bytes;
    throw new UnusableError(`Its files come to over ${EXERCISE_BYTES_MAX / MiB} MiB.`);
  };
  const files: ExerciseFiles = {};
  for (const path of paths.filter((each) => KNOWN.test(each) || IN_DRIVER.test(each))) {
    const bytes = counted(path);
    const [, text] = attempt(() => decodeSource(bytes));
    if (text === null)
      throw new UnusableError(`${path} is not plain text in UTF-8. Save it as that.`);
    files[KNOWN.test(path) ? path.toLowerCase() : path] = text;
  }
  const named = [...(files[MANIFEST] ?? "").matchAll(NAMED_FILE)].map(
    ([, quoted = ""]) => attempt(() => JSON.parse(quoted))[1],
  );
  for (const path of intersection(paths, named))
    files[DATA + path] = bufferOf(counted(path)).toString("base64");
  return files;
}
