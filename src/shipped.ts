import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Found by the package's name, since the bundler copies this code to several folders of dist. */
const PACKAGE = dirname(createRequire(import.meta.url).resolve("armcade/package.json"));

/** The path of a file that comes with the package. */
export function shippedPath(relative: string): string {
  return join(PACKAGE, relative);
}

export function readShipped(relative: string): Buffer {
  return readFileSync(shippedPath(relative));
}

/** What a worker reads of the package. Its folder as a whole may hold `.env` and the store. */
export const READ_BY_WORKERS = [
  "dist",
  "package.json",
  "asm",
  "cartridges/nim/game",
  "languages",
  "dictionary.txt",
];
