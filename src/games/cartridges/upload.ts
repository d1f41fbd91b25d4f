/** Makes a program of an uploaded executable or zip. It runs in a worker, and builds and writes nothing. */

import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { minBy } from "es-toolkit/array";
import yauzl, { type Entry, type Options, type ZipFile } from "yauzl";
import { z } from "zod";
import { ARCHITECTURES } from "../../emulator/arch/index.js";
import { ET, ExecutableError, isElf, refuse } from "../../emulator/elf/file.js";
import { DEFAULT_LIMITS, type Limits, MiB } from "../../emulator/limits.js";
import type { PackedProgram } from "../../emulator/program.js";
import { bytesSchema } from "../schemas.js";
import { shortened } from "../text.js";
import { FOLDER_ENTRIES_MAX } from "./folder.js";
import { librariesOf, needsOf, needsSchema } from "./libraries.js";
import { buttonsSchema, CartridgeError, cartridgeOn, MANIFEST, packFiles } from "./manifest.js";

export const UNPACKED_MAX = 8 * MiB;
/** Includes hidden entries, and a cloned repository has many of those. */
const ZIP_ENTRIES_MAX = 20_000;
const S_IFMT = 0o170000;
const S_IFLNK = 0o120000;
const GZIP = "1f8b";
const BARE_PROGRAM = "game";

const FAULT_MAX = 2000;

export interface UploadJob {
  readonly file: Uint8Array;
  /** For a cartridge that has no manifest. */
  readonly title: string;
}

/** How to start an upload, so that the bot never has to look inside its files. */
export const launchInfoSchema = z.object({
  argv: z.array(z.string()).max(33).readonly(),
  buttons: buttonsSchema,
  needs: needsSchema.optional(),
});

const readSchema = z.object({
  packed: bytesSchema,
  launch: launchInfoSchema,
  listing: z.object({
    title: z.string().max(60),
    description: z.string().max(100),
    scores: z.boolean(),
    debug: z.boolean(),
  }),
});

/** The fault is worded for the cartridge's author. */
export const uploadResultSchema = z.union([
  readSchema,
  z.object({ fault: z.string().max(FAULT_MAX) }),
]);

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
  if (zip.entryCount > ZIP_ENTRIES_MAX) throw new Error(`it has over ${ZIP_ENTRIES_MAX} entries`);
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
  if (wanted.length > FOLDER_ENTRIES_MAX)
    throw new Error(`it has over ${FOLDER_ENTRIES_MAX} files. Keep only what the game reads`);
  // yauzl stops an entry that outgrows the size that it states.
  if (wanted.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > UNPACKED_MAX)
    throw new Error(`it unpacks to over ${UNPACKED_MAX / MiB} MiB`);
  const files: Files = new Map();
  const open = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  for (const entry of wanted)
    files.set(posix.normalize(entry.fileName), await buffer(await open(entry)));
  return files;
}

/** The files within the folder, by their paths from it. */
function within(files: Files, folder: string): Files {
  const start = folder === "." ? "" : `${folder}/`;
  return new Map(
    [...files].flatMap(([path, bytes]) =>
      path.startsWith(start) ? [[path.slice(start.length), bytes] as const] : [],
    ),
  );
}

/** Most people zip the folder, and not what is in it. A manifest marks the root wherever it is. */
function fromRoot(files: Files): Files {
  const paths = [...files.keys()];
  const manifest = minBy(
    paths.filter((path) => posix.basename(path) === MANIFEST),
    ({ length }) => length,
  );
  if (manifest) return within(files, posix.dirname(manifest));
  let outer = posix.dirname(paths[0] ?? "");
  for (const path of paths)
    while (outer !== "." && !path.startsWith(`${outer}/`)) outer = posix.dirname(outer);
  return within(files, outer);
}

function findExecutable(files: Files): string {
  const programs = [...files].flatMap(([name, bytes]) =>
    isElf(bytes) && (bytes[16] === ET.EXEC || bytes[16] === ET.DYN) ? name : [],
  );
  // An executable for another processor is considered only if there is none for ARM.
  const forArm = programs.filter((name) =>
    ARCHITECTURES.some(({ elfMachine }) => files.get(name)?.[18] === elfMachine),
  );
  const [path, ...others] = forArm.length > 0 ? forArm : programs;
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
  if (bytes.toString("hex", 0, 2) === GZIP)
    throw new CartridgeError("This is a .gz archive. Upload the executable itself, or a .zip.");
  if (!isZip(bytes)) return new Map([[BARE_PROGRAM, bytes]]);
  const files = await unzip(bytes).catch((error) => {
    throw new CartridgeError(`The zip cannot be used: ${error.message}.`);
  });
  return fromRoot(files);
}

async function packUpload(bytes: Buffer, title: string): Promise<PackedProgram> {
  const files = await filesOf(bytes);
  if (!files.has(MANIFEST)) {
    const program = isZip(bytes) ? findExecutable(files) : BARE_PROGRAM;
    // The program may expect to run from the root or from its own folder, so both paths work.
    for (const [path, file] of within(files, posix.dirname(program)))
      if (path !== posix.basename(program)) files.set(path, file);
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

export function describeUpload(program: PackedProgram): z.infer<typeof readSchema> {
  const { title, description, scores, debug, argv, buttons } = cartridgeOn(program, "");
  return {
    packed: program.packed,
    launch: { argv, buttons, needs: needsOf(program.executable) },
    listing: { title, description, scores, debug },
  };
}

export async function readUpload({
  file,
  title,
}: UploadJob): Promise<z.infer<typeof uploadResultSchema>> {
  try {
    const program = await packUpload(Buffer.from(file), title);
    // The program is stored without its libraries, but its author should hear of a missing one now.
    librariesOf(program.executable);
    return describeUpload(program);
  } catch (error) {
    if (!(error instanceof CartridgeError || error instanceof ExecutableError)) throw error;
    return { fault: shortened(error.message, FAULT_MAX) };
  }
}
