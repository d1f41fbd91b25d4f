/** Unpacks a zip in memory, within limits. */

import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { sumBy } from "es-toolkit/math";
import type { Entry } from "yauzl";
import { MiB } from "../emulator/limits.js";

export const UNPACKED_MAX = 8 * MiB;
export const FOLDER_ENTRIES_MAX = 1000;
/** Includes hidden entries, and a cloned repository has many of those. */
const ZIP_ENTRIES_MAX = 20_000;
const S_IFMT = 0o170000;
const S_IFLNK = 0o120000;

export type Files = Map<string, Uint8Array>;

/** Many programs write UTF-8 and do not say so. yauzl would read that as Windows' code page 437. */
function nameOf(
  { fileName, fileNameRaw: raw }: Entry,
  validate: (name: string) => string | null,
): string {
  const name = isUtf8(raw) ? raw.toString().replaceAll("\\", "/") : fileName;
  // yauzl has checked only the name that it read.
  return posix.normalize((validate(name) ? fileName : name).normalize());
}

export const isHidden = (path: string): boolean =>
  path.split("/").some((part) => part.startsWith(".") || part === "__MACOSX");

export async function unzip(bytes: Buffer): Promise<Files> {
  // The bot imports this file for its limits, and never unpacks anything.
  const { default: yauzl } = await import("yauzl");
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > ZIP_ENTRIES_MAX) throw new Error(`it has over ${ZIP_ENTRIES_MAX} entries`);
  // From the zip's own list, before anything is unpacked. yauzl refuses `..` and absolute paths.
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  const link = entries.find(
    (entry) => ((entry.externalFileAttributes >>> 16) & S_IFMT) === S_IFLNK,
  );
  if (link) throw new Error(`${link.fileName} is a link, and links are not taken`);
  const wanted = entries.filter(
    ({ fileName }) => !fileName.endsWith("/") && !isHidden(posix.normalize(fileName)),
  );
  if (wanted.length > FOLDER_ENTRIES_MAX)
    throw new Error(`it has over ${FOLDER_ENTRIES_MAX} files. Keep only what is needed`);
  // yauzl stops an entry that outgrows the size that it states.
  if (sumBy(wanted, (entry) => entry.uncompressedSize) > UNPACKED_MAX)
    throw new Error(`it unpacks to over ${UNPACKED_MAX / MiB} MiB`);
  const files: Files = new Map();
  for (const entry of wanted) {
    const stream = await zip.openReadStreamPromise(entry);
    files.set(nameOf(entry, yauzl.validateFileName), await buffer(stream));
  }
  return files;
}

/** The files within the folder, by their paths from it. */
export function within(files: ReadonlyMap<string, Uint8Array>, folder: string): Files {
  const start = folder === "." ? "" : `${folder}/`;
  const inside = [...files].filter(([path]) => path.startsWith(start));
  return new Map(inside.map(([path, bytes]) => [path.slice(start.length), bytes]));
}

export const isZip = (bytes: Buffer): boolean => bytes.toString("latin1", 0, 2) === "PK";

/** Most people zip the folder, and not what is in it. */
export function withoutOuterFolders(files: Files): Files {
  const paths = [...files.keys()];
  let outer = posix.dirname(paths[0] ?? "");
  for (const path of paths)
    while (outer !== "." && !path.startsWith(`${outer}/`)) outer = posix.dirname(outer);
  return within(files, outer);
}
