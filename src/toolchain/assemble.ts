/** From source files to object files, for whichever architecture they are written in. */

import { posix } from "node:path";
import { compact, difference, minBy, uniq } from "es-toolkit/array";
import { attempt } from "es-toolkit/util";
import type { Architecture } from "../emulator/arch/architecture.js";
import { isElf } from "../emulator/elf/file.js";
import type { Files } from "../emulator/program.js";
import { assembling, expanding, preprocessing } from "./commands.js";
import type { Diagnostic } from "./diagnostics.js";
import { BuildError, DIAGNOSTICS_MAX } from "./fault.js";
import { clipped, type Sources } from "./lines.js";
import { markFunctions } from "./objects.js";
import { semicolonWarnings } from "./pitfalls.js";
import { type Selection, selectUnits, type Unit } from "./selection.js";
import {
  dialectOf,
  includedBy,
  isSourceName,
  looksLike64Bit,
  needsM4,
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

const LEFTOVER = /(\.(c|cc|cpp|[oa]|exe|mk)|(^|\/)(gnu)?makefile)$/i;
const DECLARES_32_BIT = /^[ \t]*\.(syntax|arm|thumb)\b/im;

export interface Assembled {
  readonly architecture: Architecture["name"];
  readonly objects: readonly Buffer[];
  /** The source of each object. The one with the entry comes first. */
  readonly units: readonly string[];
  readonly sources: Sources;
  /** The sources that were left out. One may have a label that lacks its `.global`. */
  readonly drafts?: Sources;
  /** The files that it was built from, with their text tidied. */
  readonly files: Map<string, Uint8Array>;
  /** The given files that are no part of the program: other sources, objects, C and makefiles. */
  readonly unused: readonly string[];
  /** The tools' warnings. */
  readonly notes: Diagnostic[];
}

interface Read {
  /** The text of the sources, and of all that they include. */
  readonly sources: Sources;
  /** Those that are assembled by themselves. One that is not text has its error already. */
  readonly units: readonly Unit[];
}

function readSources(files: Files): Read {
  const sources = new Map<string, string>();
  const [included, unreadable] = [new Set<string>(), new Set<string>()];
  const wanted = new Set([...files.keys()].filter(isSourceName).sort());
  for (const path of wanted) {
    const bytes = files.get(path) as Uint8Array;
    if (bytes.length > SOURCE_BYTES_MAX) throw new BuildError({ kind: "too-long" });
    const [error, text] = attempt(() => decodeSource(bytes));
    if (error && (files.size === 1 || included.has(path))) throw error;
    // It may be a draft that nothing needs. Its labels tell whether it is.
    if (error) unreadable.add(path);
    const source = tidySource(text ?? new TextDecoder().decode(bytes));
    sources.set(path, source);
    const names = new Set(includedBy(source).map((name) => posix.basename(name)));
    for (const other of files.keys()) {
      if (other === path || !names.has(posix.basename(other))) continue;
      if (unreadable.has(other)) throw new BuildError({ kind: "not-text" });
      wanted.add(other);
      included.add(other);
    }
  }
  // m4's output often lies beside its input.
  const isGenerated = (path: string): boolean =>
    [".asm", ".m4"].some(
      (ending) => needsM4(sources.get(path.replace(/\.s$/i, ending)) ?? "") && /\.s$/i.test(path),
    );
  const standsAlone = (path: string): boolean =>
    !included.has(path) || (isSourceName(path) && /\.globa?l\b/.test(sources.get(path) ?? ""));
  const units = [...wanted]
    .filter((path) => standsAlone(path) && !isGenerated(path))
    .map((path) => {
      const message = clipped(`${path} is not plain text in UTF-8. Save it as that`);
      const diagnostics = unreadable.has(path) ? [{ message, isError: true }] : [];
      return { path, diagnostics, isIncluded: included.has(path) };
    });
  if (units.length > SOURCES_MAX) throw new BuildError({ kind: "too-many" });
  return { sources, units };
}

/** m4 gives each line's place as `#line 3 "a.s"`, and leaves the name out while it stays the same. */
function withLineMarkers(expanded: string): string {
  let file = '""';
  return expanded.replace(/^#line (\d+)(?: (".*"))?$/gm, (_, line, name) => {
    file = name ?? file;
    return `# ${line} ${file}`;
  });
}

/** Undefined if it has an error. */
async function objectOf(
  folder: BuildFolder,
  sources: Sources,
  unit: string,
  index: number,
): Promise<Buffer | undefined> {
  const { tools, cwd } = folder;
  const source = sources.get(unit) ?? "";
  const folders = uniq([unit, ".", ...sources.keys()].map((path) => posix.dirname(path)));
  // A name may begin with a dash or an @, which would make it an option.
  let from = `./${unit}`;
  if (needsM4(source)) {
    if (!tools.m4) throw new BuildError({ kind: "no-tools", packages: "m4" });
    const expanded = await folder.outputOf(expanding(tools, folders, from));
    if (expanded === undefined) return undefined;
    from = `../${index}.m4.s`;
    await folder.write(new Map([[from, Buffer.from(withLineMarkers(expanded))]]));
  }
  if (needsPreprocessor(unit, source)) {
    if (!tools.cc1) throw missingTools(tools.architecture);
    if (!(await folder.run(preprocessing(tools, folders, from, `../${index}.s`)))) return undefined;
    from = `../${index}.s`;
  }
  const to = `../${index}.o`;
  if (!(await folder.run(assembling(tools, folders, cwd, from, to)))) return undefined;
  const object = await folder.read(to);
  markFunctions(object);
  return object;
}

async function assembleEach(
  folder: BuildFolder,
  sources: Sources,
  given: readonly Unit[],
): Promise<Unit[]> {
  const deadline = performance.now() + ASSEMBLY_MS_MAX;
  const units: Unit[] = [];
  for (const [index, unit] of given.entries()) {
    if (performance.now() > deadline) throw new BuildError({ kind: "over-limit" });
    const object =
      unit.diagnostics.length > 0 ? undefined : await objectOf(folder, sources, unit.path, index);
    units.push({
      ...unit,
      object,
      diagnostics: [...unit.diagnostics, ...folder.diagnostics.splice(0)],
    });
  }
  return units;
}

const isLeftover = (path: string, bytes: Uint8Array): boolean =>
  isElf(bytes) || LEFTOVER.test(path);

/**
 * Assembles the sources that no other includes. Throws a BuildError.
 * @param wanted by default, whichever architecture assembles
 * @param selection by default, all of them are taken
 */
export async function assembleFiles(
  workshop: Workshop,
  given: Files,
  wanted?: Architecture["name"],
  selection: Selection = { roots: [] },
): Promise<Assembled> {
  const { sources, units: read } = readSources(given);
  const paths = read.flatMap(({ path, isIncluded }) => (isIncluded ? [] : path));
  const files = new Map(given);
  for (const [path, text] of sources) files.set(path, Buffer.from(text));
  const whole = [...sources.values()].join("\n");
  const candidates: Architecture["name"][] = wanted ? [wanted] : ["arm", "aarch64"];
  if (looksLike64Bit(whole)) candidates.reverse();

  const failed: BuildFolder[] = [];
  const assembleIn = async (folder: BuildFolder): Promise<Assembled | undefined> => {
    await folder.write(files);
    const units = selectUnits(
      await assembleEach(
        folder,
        sources,
        selection.roots.length > 0 ? read : read.filter(({ isIncluded }) => !isIncluded),
      ),
      sources,
      selection,
    );
    folder.diagnostics.push(...units.flatMap(({ diagnostics }) => diagnostics));
    const objects = compact(units.map(({ object }) => object));
    if (objects.length < units.length) return void failed.push(folder);
    const taken = units.map(({ path }) => path);
    const unused = [
      ...difference(paths, taken),
      ...[...given].flatMap(([path, bytes]) => (isLeftover(path, bytes) ? path : [])),
    ].sort();
    const used = new Map([...sources].filter(([path]) => !unused.includes(path)));
    const notes = [...semicolonWarnings(used), ...folder.diagnostics].slice(0, DIAGNOSTICS_MAX);
    return {
      architecture: folder.tools.architecture,
      objects,
      units: taken,
      sources: used,
      drafts: new Map([...sources].filter(([path]) => !used.has(path))),
      files,
      unused,
      notes,
    };
  };
  for (const architecture of candidates) {
    if (failed.length > 0 && !toolsFor(workshop, architecture)) break;
    const assembled = await BuildFolder.use(workshop, architecture, sources, assembleIn);
    if (!assembled) continue;
    // A Mac's system calls assemble, and then do nothing.
    if (dialectOf(whole) === "apple" && !/\b[xw]8\b|\bbl\b/i.test(whole))
      throw new BuildError({ kind: "dialect", dialect: "apple" });
    return assembled;
  }
  const declared = DECLARES_32_BIT.test(whole)
    ? failed.find(({ tools }) => tools.architecture === "arm")
    : undefined;
  throw (declared ?? (minBy(failed, ({ errors }) => errors.length) as BuildFolder)).failure;
}
