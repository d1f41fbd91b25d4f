/** Makes a program of an uploaded executable or zip. Nothing is built, run or written to disk. */
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import yauzl, { type Entry, type Options, type ZipFile } from "yauzl";
import { ET, isElf, refuse } from "../../emulator/elf/file.js";
import { DEFAULT_LIMITS, type Limits, MiB } from "../../emulator/limits.js";
import type { PackedProgram } from "../../emulator/program.js";
import { FOLDER_ENTRIES_MAX } from "./folder.js";
import { CartridgeError, MANIFEST, packFiles } from "./manifest.js";

export const UNPACKED_MAX = 8 * MiB;
const S_IFMT = 0o170000;
const S_IFLNK = 0o120000;
const BARE_PROGRAM = "game";

type Files = Map<string, Uint8Array>;

const isZip = (bytes: Buffer): boolean => bytes.toString("latin1", 0, 2) === "PK";
const isHidden = (path: string): boolean =>
  path.split("/").some((part) => part.startsWith(".") || part === "__MACOSX");

/** From the zip's own list, before anything is unpacked. yauzl refuses `..` and absolute paths. */
function listEntries(zip: ZipFile): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    const entries: Entry[] = [];
    zip.on("entry", (entry: Entry) => entries.push(entry));
    zip.on("end", () => resolve(entries));
    zip.on("error", reject);
  });
}

async function unzip(bytes: Buffer): Promise<Files> {
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(bytes, {
    lazyEntries: true,
  });
  if (zip.entryCount > FOLDER_ENTRIES_MAX)
    throw new Error(`it has over ${FOLDER_ENTRIES_MAX} entries`);
  const listing = listEntries(zip);
  zip.on("entry", () => zip.readEntry()).readEntry();
  const entries = await listing;
  const link = entries.find(
    (entry) => ((entry.externalFileAttributes >>> 16) & S_IFMT) === S_IFLNK,
  );
  if (link) throw new Error(`${link.fileName} is a link, and links are not taken`);
  const wanted = entries.filter(
    ({ fileName }) => !fileName.endsWith("/") && !isHidden(posix.normalize(fileName)),
  );
  // yauzl stops an entry that outgrows the size that it states.
  if (wanted.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > UNPACKED_MAX)
    throw new Error(`it unpacks to over ${UNPACKED_MAX / MiB} MiB`);
  const files: Files = new Map();
  const open = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  for (const entry of wanted)
    files.set(posix.normalize(entry.fileName), await buffer(await open(entry)));
  return files;
}

/** Most people zip the folder, and not what is in it. */
function withoutOuterFolder(files: Files): Files {
  const [outer] = /^[^/]+\//.exec(files.keys().next().value ?? "") ?? [];
  if (!outer || ![...files.keys()].every((path) => path.startsWith(outer))) return files;
  return withoutOuterFolder(
    new Map([...files].map(([path, bytes]) => [path.slice(outer.length), bytes])),
  );
}

function findExecutable(files: Files): string {
  const [path, ...others] = [...files].flatMap(([name, bytes]) =>
    isElf(bytes) && bytes[16] !== ET.REL ? name : [],
  );
  if (path === undefined)
    refuse(
      "The zip holds no executable, and the bot never builds one.",
      "Build it, and zip it with its files",
    );
  if (others.length === 0) return path;
  throw new CartridgeError(
    `The zip holds several executables: ${[path, ...others].slice(0, 5).join(", ")}. Leave one, or name it in a ${MANIFEST}: ${JSON.stringify({ title: "My Game", program: path })}`,
  );
}

async function filesOf(bytes: Buffer): Promise<Files> {
  if (!isZip(bytes)) return new Map([[BARE_PROGRAM, bytes]]);
  const files = await unzip(bytes).catch((error) => {
    throw new CartridgeError(`The zip cannot be used: ${error.message}.`);
  });
  return withoutOuterFolder(files);
}

/** Throws a CartridgeError or an ExecutableError. */
export async function readUpload(bytes: Buffer, title: string): Promise<PackedProgram> {
  const files = await filesOf(bytes);
  if (!files.has(MANIFEST)) {
    const program = isZip(bytes) ? findExecutable(files) : BARE_PROGRAM;
    files.set(MANIFEST, Buffer.from(JSON.stringify({ title, program, scores: true })));
  }
  const program = packFiles(files);
  for (const [limit, most] of Object.entries(DEFAULT_LIMITS)) {
    if (program.limits[limit as keyof Limits] <= most) continue;
    throw new CartridgeError(
      `An upload cannot raise limits.${limit} above ${most}. Take it out of ${MANIFEST}.`,
    );
  }
  return program;
}
