import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { z } from "zod";
import { limitsSchema, MiB } from "../emulator/limits.js";
import { type PackedProgram, packProgram } from "../emulator/program.js";

export const MANIFEST = "cartridge.json";
const FOLDER_BYTES_MAX = 16 * MiB;
const FOLDER_ENTRIES_MAX = 1000;
const NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._+-]{0,31}$/u;

export interface Cartridge {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly argv: readonly string[];
  /** Whether its `Score: N` lines count. */
  readonly scores: boolean;
  readonly program: PackedProgram;
}

// Unknown keys are let through, for authors' own notes and for later releases.
const manifestSchema = z.object({
  title: z.string().trim().min(1).max(60),
  program: z.string().min(1),
  description: z.string().trim().max(100).default(""),
  args: z.array(z.string().max(1000)).max(32).default([]),
  scores: z.boolean().default(false),
  limits: limitsSchema.prefault({}),
});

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

function readFolder(folder: string): Map<string, Buffer> {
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
          `The folder is over the limit of ${FOLDER_ENTRIES_MAX} files or ${FOLDER_BYTES_MAX / MiB} MiB. Keep only what the game reads.`,
        );
      }
    }
  }
  return files;
}

function readManifest(bytes: Buffer | undefined): z.infer<typeof manifestSchema> {
  if (!bytes) {
    throw new Error(`There is no ${MANIFEST}. Add one: { "title": "My Game", "program": "game" }`);
  }
  try {
    return manifestSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new Error(`${MANIFEST} is not valid: ${cause}`);
  }
}

/** Reads the whole folder once, so a running guest never touches the host's files. */
export function loadCartridge(folder: string): Cartridge {
  const name = basename(resolve(folder));
  if (!NAME.test(name)) {
    throw new Error("Rename the folder: up to 32 letters, digits, spaces, dots and dashes.");
  }
  const files = readFolder(folder);
  const { program, args, limits, ...manifest } = readManifest(files.get(MANIFEST));
  const path = posix.normalize(program);
  const executable = files.get(path);
  if (!executable) {
    throw new Error(`The program ${JSON.stringify(program)} is not a file in the folder.`);
  }
  files.delete(path);
  return {
    ...manifest,
    name,
    argv: [path, ...args],
    program: packProgram(executable, files, limits),
  };
}

export interface Shelf {
  readonly cartridges: readonly Cartridge[];
  readonly broken: readonly { name: string; cause: string }[];
}

/** Loads each folder within this one. A broken cartridge does not stop the others. */
export function loadCartridges(parent: string): Shelf {
  const cartridges: Cartridge[] = [];
  const broken: { name: string; cause: string }[] = [];
  for (const name of readdirSync(parent).sort()) {
    const folder = join(parent, name);
    try {
      if (name.startsWith(".") || !statSync(folder).isDirectory()) continue;
      cartridges.push(loadCartridge(folder));
    } catch (error) {
      broken.push({ name, cause: (error as Error).message });
    }
  }
  return { cartridges, broken };
}
