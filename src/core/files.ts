import { readFileSync, statSync } from "node:fs";
import { MiB } from "../emulator/limits.js";

/** Reads a file that a person has named, or says in a sentence why not. */
export function readNamedFile(path: string, bytesMax: number): Buffer {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status) throw new Error(`There is no file ${path}.`);
  if (status.isDirectory()) throw new Error(`${path} is a folder, and a file is needed.`);
  if (status.size > bytesMax)
    throw new Error(`${path} is over ${bytesMax / MiB} MiB, which is too large.`);
  return readFileSync(path);
}
