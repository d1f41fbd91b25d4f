/** Builds a `.s` file or a zip of sources for `armcade play`. */

import { tmpdir } from "node:os";
import { basename, dirname, posix } from "node:path";
import { readNamedFile } from "../core/files.js";
import { bufferOf } from "../core/schemas.js";
import { inEnglish } from "../core/wording/translate.js";
import type { PackedProgram } from "../emulator/program.js";
import { withLibraries } from "../features/cartridges/manifest.js";
import { filesOf, needsBuilding } from "../features/cartridges/read-upload.js";
import { readInside } from "../programs/folder.js";
import { describeNotes, describeSourceFault, IN_TERMINAL } from "../programs/wording.js";
import { type Files, UNPACKED_MAX } from "../programs/zip.js";
import { build } from "../toolchain/build.js";
import { faultOf } from "../toolchain/fault.js";
import { includedBy, isSourceName, tidySource } from "../toolchain/source.js";
import { withStops } from "../toolchain/stops.js";
import { JAIL_ADVICE } from "../workers/jail/jail.js";
import { jailForTools } from "../workers/jail/probe.js";
import { findToolchains, openWorkshop } from "../workers/jail/workshop.js";

/** The source, with the files beside it that it includes. */
function withIncludes(path: string): Files {
  const files: Files = new Map([[basename(path), readNamedFile(path, UNPACKED_MAX)]]);
  for (const bytes of files.values()) {
    const text = tidySource(String(bufferOf(bytes)));
    for (const name of [...includedBy(text), ...includedBy(text, true)].map(posix.normalize)) {
      const contents =
        files.has(name) || posix.isAbsolute(name) ? undefined : readInside(dirname(path), name);
      if (contents) files.set(name, contents);
    }
  }
  return files;
}

/** Throws an error that is worded for the source's author. */
export async function buildSource(path: string): Promise<PackedProgram> {
  const files = isSourceName(path)
    ? withIncludes(path)
    : await filesOf(readNamedFile(path, UNPACKED_MAX), path);
  if (!needsBuilding(files))
    throw new Error("The zip holds an executable, or no .s file. Unzip it, and name what to play.");
  const toolchains = await findToolchains();
  const jail = await jailForTools(toolchains, tmpdir());
  if (!jail && toolchains.installed.length > 0)
    console.error(
      `armcade: Assembling with no jail, so run only sources that you trust. ${JAIL_ADVICE}`,
    );
  try {
    const built = await build(openWorkshop(jail, toolchains, tmpdir()), files);
    for (const note of describeNotes(inEnglish, built.notes, true, IN_TERMINAL))
      console.error(note);
    return withLibraries(withStops(built));
  } catch (error) {
    const fault = faultOf(error);
    const named = fault.kind === "errors" ? { ...fault, namesFiles: true } : fault;
    throw new Error(`It did not build.\n${describeSourceFault(inEnglish, named, IN_TERMINAL)}`);
  }
}
