/** Makes a program of an uploaded executable, source or zip. It runs in a worker, and never runs a makefile. */

import { posix } from "node:path";
import { minBy } from "es-toolkit/array";
import { shortened } from "../../core/text.js";
import { ARCHITECTURES } from "../../emulator/arch/index.js";
import { ET, ExecutableError, isElf, otherSystemOf, refuse } from "../../emulator/elf/file.js";
import { librariesOf, needsOf } from "../../emulator/libraries.js";
import { DEFAULT_LIMITS, type Limits } from "../../emulator/limits.js";
import type { PackedProgram } from "../../emulator/program.js";
import { type Files, isZip, unzip, within, withoutOuterFolders } from "../../programs/zip.js";
import { type Built, build } from "../../toolchain/build.js";
import { BuildError, UnusableError } from "../../toolchain/fault.js";
import { isSourceName, safeName } from "../../toolchain/source.js";
import type { Workshop } from "../../toolchain/workshop.js";
import { cartridgeOn, MANIFEST, packFiles, readManifest } from "./manifest.js";
import { NAMES_MAX, type ReadUpload, type UploadJob, type UploadResult } from "./upload-result.js";

const GZIP = "1f8b";
const BARE_PROGRAM = "game";
const BUILT_PROGRAM = "a.out";

/** A manifest marks the root wherever it is. */
function fromRoot(files: Files): Files {
  const paths = [...files.keys()];
  const manifest = minBy(
    paths.filter((path) => posix.basename(path) === MANIFEST),
    ({ length }) => length,
  );
  if (manifest) return within(files, posix.dirname(manifest));
  return withoutOuterFolders(files);
}

const isExecutable = (bytes: Uint8Array): boolean =>
  isElf(bytes) && (bytes[16] === ET.EXEC || bytes[16] === ET.DYN);
const isForArm = (bytes: Uint8Array): boolean =>
  isExecutable(bytes) && ARCHITECTURES.some(({ elfMachine }) => bytes[18] === elfMachine);

const pathsWhere = (files: Files, test: (bytes: Uint8Array) => boolean): string[] =>
  [...files].flatMap(([path, bytes]) => (test(bytes) ? path : []));
const hasSources = (files: Files): boolean => [...files.keys()].some(isSourceName);

function findExecutable(files: Files): string {
  // An executable for another processor is considered only if there is none for ARM.
  const forArm = pathsWhere(files, isForArm);
  const [path, ...others] = forArm.length > 0 ? forArm : pathsWhere(files, isExecutable);
  const foreign = [...files.values()]
    .map((bytes) => otherSystemOf(Buffer.from(bytes.subarray(0, 4096))))
    .find(Boolean);
  if (path === undefined)
    refuse(
      `The zip holds ${foreign ?? "no executable"}, and nothing for ARM Linux.`,
      "Build it, and zip it with its files",
    );
  if (others.length === 0) return path;
  throw new UnusableError(
    `The zip holds several executables: ${[path, ...others].slice(0, 5).join(", ")}. Leave one, or name it in a ${MANIFEST}: ${JSON.stringify({ title: "My Game", program: path })}`,
  );
}

export async function filesOf(bytes: Buffer, name: string): Promise<Files> {
  if (bytes.toString("hex", 0, 2) === GZIP)
    throw new UnusableError("This is a .gz archive. Upload the program itself, or a .zip.");
  if (!isZip(bytes))
    return new Map([[isSourceName(name) && !isElf(bytes) ? safeName(name) : BARE_PROGRAM, bytes]]);
  const files = await unzip(bytes).catch((error) => {
    throw new UnusableError(`The zip cannot be used: ${error.message}.`);
  });
  return fromRoot(files);
}

/** Whether the files are source, with no ARM executable among them. */
export function needsBuilding(files: Files): boolean {
  return hasSources(files) && pathsWhere(files, isForArm).length === 0;
}

/** The files with their executable in place of any old one, under the name that the manifest gives it. */
function withExecutable(built: Built, title: string): Files {
  if (built.entry === "snippet") throw new BuildError({ kind: "no-entry" });
  const manifest = built.files.get(MANIFEST);
  const own = manifest && readManifest(manifest, BUILT_PROGRAM);
  const described = { ...(own ?? { title, scores: true }), program: BUILT_PROGRAM };
  return new Map([
    ...[...built.files].filter(([, bytes]) => !isForArm(bytes)),
    [BUILT_PROGRAM, built.executable],
    [MANIFEST, Buffer.from(JSON.stringify(described))],
  ]);
}

function packUpload(files: Files, isZipped: boolean, title: string): PackedProgram {
  if (!files.has(MANIFEST)) {
    const program = isZipped ? findExecutable(files) : BARE_PROGRAM;
    // The program may expect to run from the root or from its own folder, so both paths work.
    for (const [path, file] of within(files, posix.dirname(program)))
      if (path !== posix.basename(program)) files.set(path, file);
    files.set(MANIFEST, Buffer.from(JSON.stringify({ title, program, scores: true })));
  }
  const program = packFiles(files);
  for (const [limit, most] of Object.entries(DEFAULT_LIMITS)) {
    if (program.limits[limit as keyof Limits] <= most) continue;
    throw new UnusableError(
      `An upload cannot raise limits.${limit} above ${most}. Take it out of ${MANIFEST}.`,
    );
  }
  return program;
}

export function describeUpload(program: PackedProgram): ReadUpload {
  const { title, description, scores, debug, argv, buttons } = cartridgeOn(program, "");
  return {
    packed: program.packed,
    launch: { argv, buttons, needs: needsOf(program.executable) },
    listing: { title, description, scores, debug },
  };
}

export async function readUpload(
  { file, name, title, use }: UploadJob,
  workshop?: Workshop,
): Promise<UploadResult> {
  try {
    const bytes = Buffer.from(file);
    const sent = await filesOf(bytes, name);
    const hasBoth = hasSources(sent) && !needsBuilding(sent);
    if (hasBoth && workshop && !use)
      return { executables: shortened(pathsWhere(sent, isForArm).join(", "), NAMES_MAX) };
    let built: Built | undefined;
    if (hasBoth ? use === "sources" : hasSources(sent)) {
      if (!workshop) return { needsLab: true };
      built = await build(workshop, sent);
    }
    const files = built ? withExecutable(built, title) : sent;
    const program = packUpload(files, isZip(bytes), title);
    // The program is stored without its libraries, but its author should hear of a missing one now.
    librariesOf(program.executable);
    return {
      ...describeUpload(program),
      notes: built?.notes,
      hasUnbuiltSources: hasBoth && !built,
    };
  } catch (error) {
    throw error instanceof ExecutableError ? new UnusableError(error.message) : error;
  }
}
