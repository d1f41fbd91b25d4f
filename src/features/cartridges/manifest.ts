import { posix } from "node:path";
import { z } from "zod";
import { describeIssues } from "../../core/schemas.js";
import { librariesOf } from "../../emulator/libraries.js";
import { limitsSchema } from "../../emulator/limits.js";
import { type PackedProgram, packProgram } from "../../emulator/program.js";
import { buttonsSchema } from "../../programs/keyboard.js";
import { UnusableError } from "../../toolchain/fault.js";
import { utf8Text } from "../../toolchain/text.js";

export const MANIFEST = "cartridge.json";
export const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._+-]{0,31}$/u;
const MANIFEST_BYTES_MAX = 64 * 1024;
// Unknown keys are let through, for authors' own notes and for later releases.
const manifestSchema = z.object({
  title: z.string().trim().min(1).max(60),
  program: z
    .string()
    .min(1)
    .transform((path) => posix.normalize(path)),
  description: z.string().trim().max(100).default(""),
  args: z.array(z.string().max(1000)).max(32).default([]),
  scores: z.boolean().default(false),
  buttons: buttonsSchema.default([]),
  debug: z.boolean().default(false),
  limits: limitsSchema.prefault({}),
});
type Manifest = z.infer<typeof manifestSchema>;

/** What is shown of a cartridge before it is played. */
export const listingSchema = z.object({
  name: z.string(),
  title: z.string().max(60),
  description: z.string().max(100),
  /** Whether its `Score: N` lines count. */
  scores: z.boolean(),
  /** Whether everyone may debug the cartridge. */
  debug: z.boolean(),
});
export type Listing = z.infer<typeof listingSchema>;

export interface Cartridge extends Listing {
  readonly argv: readonly string[];
  readonly buttons: Manifest["buttons"];
  readonly program: PackedProgram;
}

/** @param built the program's name, if it has just been built from sources */
export function readManifest(bytes: Uint8Array | undefined, built?: string): Manifest {
  if (!bytes) {
    throw new UnusableError(
      `There is no ${MANIFEST}. Add one: { "title": "My Game", "program": "game" }`,
    );
  }
  const text = utf8Text(bytes);
  if (text === undefined)
    throw new UnusableError(`${MANIFEST} is not plain text in UTF-8. Save it as that.`);
  try {
    return manifestSchema.parse(built ? { ...JSON.parse(text), program: built } : JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? describeIssues(error) : (error as Error).message;
    throw new UnusableError(`${MANIFEST} is not valid: ${cause}`);
  }
}

/** A cartridge's own files as a program, which lacks any libraries that it needs. */
export function packFiles(files: ReadonlyMap<string, Uint8Array>): PackedProgram {
  if ((files.get(MANIFEST)?.length ?? 0) > MANIFEST_BYTES_MAX) {
    throw new UnusableError(
      `${MANIFEST} is over the limit of ${MANIFEST_BYTES_MAX / 1024} KiB for a manifest. Put the game's data in files of their own.`,
    );
  }
  const { program, limits } = readManifest(files.get(MANIFEST));
  const executable = files.get(program);
  if (!executable)
    throw new UnusableError(`The program ${JSON.stringify(program)} is not a file in the folder.`);
  return packProgram(executable, new Map([...files].filter(([path]) => path !== program)), limits);
}

/** The libraries become files of the program, so its hash pins them and no upgrade changes its games. */
export function withLibraries(program: PackedProgram): PackedProgram {
  const { executable, files, limits, stops } = program;
  const libraries = librariesOf(executable);
  if (libraries.size === 0) return program;
  return packProgram(executable.file.bytes, new Map([...files, ...libraries]), limits, stops);
}

export function cartridgeOn(program: PackedProgram, name: string): Cartridge {
  const {
    program: path,
    args,
    limits: _,
    ...described
  } = readManifest(program.files.get(MANIFEST));
  return { name, ...described, argv: [path, ...args], program };
}

export const normalName = (typed: string): string => typed.normalize().trim().toLowerCase();

/** Finds a cartridge by its exact name, or else by its name or title ignoring case. */
export function findCartridge<Found extends Listing>(
  all: readonly Found[],
  name: string,
): Found | undefined {
  const wanted = normalName(name);
  return (
    all.find((each) => each.name === name) ??
    all.find((each) => normalName(each.name) === wanted) ??
    all.find((each) => normalName(each.title) === wanted)
  );
}
