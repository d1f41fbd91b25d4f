/** From what a student has sent to its objects. It runs in a worker. */

import { bufferOf } from "../../../core/schemas.js";
import type { Architecture } from "../../../emulator/arch/architecture.js";
import { type Files, isZip, unzip, withoutOuterFolders } from "../../../programs/zip.js";
import { type Assembled, assembleFiles } from "../../../toolchain/assemble.js";
import { BuildError } from "../../../toolchain/fault.js";
import { clipped } from "../../../toolchain/lines.js";
import { PROGRAM_STARTS } from "../../../toolchain/selection.js";
import { isSourceName, safeName } from "../../../toolchain/source.js";
import type { Workshop } from "../../../toolchain/workshop.js";

export interface HandIn {
  /** The file's name, as `safeName` gives it. */
  readonly name: string;
  /** A source, any other file, or a folder's files by their paths. */
  readonly source: string | Uint8Array | Readonly<Record<string, Uint8Array>>;
  /** The files to take where several have one label, the most wanted first. */
  readonly main?: readonly string[];
}

/** Throws a BuildError. */
export async function filesOfHandIn({ name, source }: HandIn): Promise<Files> {
  const bytes = typeof source === "string" ? Buffer.from(source) : source;
  if (!(bytes instanceof Uint8Array)) {
    const [only, ...others] = Object.entries(bytes).filter(
      ([path]) => /\.zip$/i.test(path) || isSourceName(path),
    );
    // Moodle and Canvas put each student's one zip in a folder.
    if (only && others.length === 0 && !isSourceName(only[0]))
      return filesOfHandIn({ name, source: only[1] });
    return withoutOuterFolders(new Map(Object.entries(bytes)));
  }
  if (!isZip(bufferOf(bytes))) return new Map([[safeName(name), bytes]]);
  return unzip(bufferOf(bytes)).then(withoutOuterFolders, ({ message }) => {
    throw new BuildError({ kind: "bad-zip", cause: clipped(message) });
  });
}

/**
 * Assembles the sources that have the functions, or with none the program. Throws a BuildError.
 * @param architecture by default, whichever assembles
 */
export async function assembleHandIn(
  workshop: Workshop,
  handIn: HandIn,
  functions: readonly string[],
  architecture?: Architecture["name"],
): Promise<Assembled> {
  const files = await filesOfHandIn(handIn);
  if (![...files.keys()].some(isSourceName)) throw new BuildError({ kind: "no-source" });
  const roots = functions.length > 0 ? functions.map((name) => [name]) : [PROGRAM_STARTS];
  return assembleFiles(workshop, files, architecture, { roots, main: handIn.main });
}
