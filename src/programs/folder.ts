/** Reads a folder of the host's, within limits. */

import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, posix, relative, sep } from "node:path";
import { MiB } from "../emulator/limits.js";
import { FOLDER_ENTRIES_MAX } from "./zip.js";

const FOLDER_BYTES_MAX = 16 * MiB;

/** The file's bytes, or undefined unless it is a plain, unhidden file that really lies in the folder. */
export function readInside(folder: string, path: string): Buffer | undefined {
  const candidate = join(folder, path);
  try {
    const inside = relative(realpathSync(folder), realpathSync(candidate));
    // Hidden names cover ".." as well as .env and .git.
    if (isAbsolute(inside) || inside.split(sep).some((part) => part.startsWith("."))) return;
    if (!statSync(candidate).isFile()) return;
  } catch {
    return;
  }
  if (statSync(candidate).size > FOLDER_BYTES_MAX) {
    throw new Error(`${path} is over the limit of ${FOLDER_BYTES_MAX / MiB} MiB.`);
  }
  return readFileSync(candidate);
}

export function readFolder(folder: string): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  const directories = [""];
  let [entries, bytes] = [0, 0];
  for (const directory of directories) {
    for (const entry of readdirSync(join(folder, directory), { withFileTypes: true })) {
      const path = posix.join(directory, entry.name);
      if (entry.isDirectory() && !entry.name.startsWith(".")) directories.push(path);
      const contents = readInside(folder, path);
      if (contents) files.set(path, contents);
      bytes += contents?.length ?? 0;
      if (++entries > FOLDER_ENTRIES_MAX || bytes > FOLDER_BYTES_MAX) {
        throw new Error(
          `The folder is over the limit of ${FOLDER_ENTRIES_MAX} files or ${FOLDER_BYTES_MAX / MiB} MiB. Keep only what is needed.`,
        );
      }
    }
  }
  return files;
}
