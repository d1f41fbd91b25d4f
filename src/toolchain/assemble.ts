/** From source files to object files, for whichever architecture they are written in. */

import { posix } from "node:path";
import { minBy, uniq } from "es-toolkit/array";
import type { Architecture } from "../emulator/arch/architecture.js";
import type { Files } from "../emulator/program.js";
import { assembling, preprocessing } from "./commands.js";
import type { Diagnostic } from "./diagnostics.js";
import { BuildError, DIAGNOSTICS_MAX } from "./fault.js";
import type { Sources } from "./lines.js";
import { semicolonWarnings } from "./pitfalls.js";
import {
  dialectOf,
  includedBy,
  isSourceName,
  looksLike64Bit,
  needsPreprocessor,
  SOURCE_BYTES_MAX,
  tidySource,
} from "./source.js";
import { decodeSource } from "./text.js";
import { BuildFolder, missingTools, toolsFor, type Workshop } from "./workshop.js";

/** Each source costs a run of the assembler. */
export const SOURCES_MAX = 50;
/** For all the sources together. Each run has limits of its own too. */
const ASSEMBLY_MS_MAX = 30_000;

export interface Assembled {
  readonly architecture: Architecture["name"];
  readonly objects: readonly Buffer[];
  readonly sources: Sources;
  /** The files that it was built from, with their text tidied. */
  readonly files: Map<string, Uint8Array>;
  /** The tools' warnings. */
  readonly notes: Diagnostic[];
}

/** The text of the sources and of all that they include, and which of those are assembled by themselves. */
function readSources(files: Files): { sources: Sources; units: string[] } {
  const sources = new Map<string, string>();
  const included = new Set<string>();
  const wanted = new Set([...files.keys()].filter(isSourceName).sort());
  for (const path of wanted) {
    const bytes = files.get(path) as Uint8Array;
    if (bytes.length > SOURCE_BYTES_MAX) throw new BuildError({ kind: "too-long" });
    const source = tidySource(decodeSource(bytes));
    sources.set(path, source);
    const names = new Set(includedBy(source).map((name) => posix.basename(name)));
    for (const other of files.keys()) {
      if (other === path || !names.has(posix.basename(other))) continue;
      wanted.add(other);
      included.add(other);
    }
  }
  const units = [...wanted].filter((path) => !included.has(path));
  if (units.length > SOURCES_MAX) throw new BuildError({ kind: "too-many" });
  return { sources, units };
}

/** Undefined if any source has an error. */
async function objectsOf(
  folder: BuildFolder,
  sources: Sources,
  units: readonly string[],
): Promise<Buffer[] | undefined> {
  const { tools, cwd } = folder;
  const deadline = performance.now() + ASSEMBLY_MS_MAX;
  const objects: Buffer[] = [];
  for (const [index, unit] of units.entries()) {
    if (performance.now() > deadline) throw new BuildError({ kind: "over-limit" });
    const folders = uniq([unit, ".", ...sources.keys()].map((path) => posix.dirname(path)));
    // A name may begin with a dash or an @, which would make it an option.
    let from = `./${unit}`;
    if (needsPreprocessor(unit, sources.get(unit) ?? "")) {
      if (!tools.cc1) throw missingTools(tools.architecture);
      if (!(await folder.run(preprocessing(tools, folders, from, `../${index}.s`)))) continue;
      from = `../${index}.s`;
    }
    const to = `../${index}.o`;
    if (await folder.run(assembling(tools, folders, cwd, from, to)))
      objects.push(await folder.read(to));
  }
  return objects.length === units.length ? objects : undefined;
}

/**
 * Assembles every `.s` file that no other includes. Throws a BuildError.
 * @param wanted by default, whichever architecture assembles
 */
export async function assembleFiles(
  workshop: Workshop,
  given: Files,
  wanted?: Architecture["name"],
): Promise<Assembled> {
  const { sources, units } = readSources(given);
  const files = new Map(given);
  for (const [path, text] of sources) files.set(path, Buffer.from(text));
  const whole = [...sources.values()].join("\n");
  const candidates: Architecture["name"][] = wanted ? [wanted] : ["arm", "aarch64"];
  if (looksLike64Bit(whole)) candidates.reverse();

  const failed: BuildFolder[] = [];
  for (const architecture of candidates) {
    if (failed.length > 0 && !toolsFor(workshop, architecture)) break;
    const assembled = await BuildFolder.use(workshop, architecture, sources, async (folder) => {
      await folder.write(files);
      const objects = await objectsOf(folder, sources, units);
      if (!objects) failed.push(folder);
      const notes = [...semicolonWarnings(sources), ...folder.diagnostics].slice(
        0,
        DIAGNOSTICS_MAX,
      );
      return objects && { architecture, objects, sources, files, notes };
    });
    if (!assembled) continue;
    // A Mac's system calls assemble, and then do nothing.
    if (dialectOf(whole) === "apple" && !/\b[xw]8\b|\bbl\b/i.test(whole))
      throw new BuildError({ kind: "dialect", dialect: "apple" });
    return assembled;
  }
  throw (minBy(failed, ({ errors }) => errors.length) as BuildFolder).failure;
}
