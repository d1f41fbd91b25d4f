import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Exercise, exerciseFilesIn, isExerciseFile, readExercise } from "./read.js";

/** For our own exercises and the command line's. Throws an UnusableError. */
export function readExerciseFolder(folder: string): Exercise {
  const names = readdirSync(folder).filter(isExerciseFile);
  return readExercise(
    exerciseFilesIn(new Map(names.map((name) => [name, readFileSync(join(folder, name))]))),
  );
}
