import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a file that comes with the package. */
export function shippedPath(relative: string): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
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
