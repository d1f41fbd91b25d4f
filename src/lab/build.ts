/** From source files to an executable, with the real GNU tools. */

import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { difference, minBy, uniq } from "es-toolkit/array";
import type { Architecture } from "../emulator/arch/architecture.js";
import { architectureNamed } from "../emulator/arch/index.js";
import { readObject } from "../emulator/elf/file.js";
import { namesOf } from "../emulator/elf/symbols.js";
import { assembling, type Entry, linking, preprocessing } from "./commands.js";
import { type Diagnostic, readDiagnostics, type Sources } from "./diagnostics.js";
import { BuildError, DIAGNOSTICS_MAX } from "./fault.js";
import {
  dialectOf,
  includedBy,
  isSourceName,
  looksLike64Bit,
  needsPreprocessor,
  SOURCE_BYTES_MAX,
  tidySource,
} from "./source.js";
import { packagesFor, type Toolchain } from "./toolchain.js";

/** Each is a run of the assembler. */
export const SOURCES_MAX = 50;
const BUILD_MS_MAX = 30_000;

export interface ToolResult {
  readonly succeeded: boolean;
  /** It was stopped by a limit on its time, memory or output. */
  readonly isOverLimit: boolean;
  readonly output: string;
}

/** The tools, and the way to run one. */
export interface Workshop {
  readonly toolchains: readonly Toolchain[];
  /** Where a build may make its folder. */
  readonly scratch: string;
  /** The tool starts in `cwd`, and may write only within `folder`. */
  run(
    command: readonly string[],
    where: { tools: Toolchain; folder: string; cwd: string },
  ): Promise<ToolResult>;
}

export interface Built {
  readonly executable: Buffer;
  readonly entry: Entry;
  /** The files that it was built from, with their text tidied. */
  readonly files: Map<string, Uint8Array>;
  /** The tools' warnings. */
  readonly notes: Diagnostic[];
}

type Files = ReadonlyMap<string, Uint8Array>;

/** The text of the sources and of all that they include, and which of those are assembled by themselves. */
function readSources(files: Files): { sources: Sources; units: string[] } {
  const sources = new Map<string, string>();
  const included = new Set<string>();
  const wanted = new Set([...files.keys()].filter(isSourceName).sort());
  for (const path of wanted) {
    const bytes = files.get(path) as Uint8Array;
    if (bytes.length > SOURCE_BYTES_MAX) throw new BuildError({ kind: "too-long" });
    if (bytes.includes(0)) throw new BuildError({ kind: "not-text" });
    const source = tidySource(new TextDecoder().decode(bytes));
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

/** One try at a build, for one architecture. */
class Attempt {
  readonly said: Diagnostic[] = [];
  private readonly deadline = performance.now() + BUILD_MS_MAX;
  private hasFailed = false;

  /** @param folder holds the files in `source/`, and takes what the tools write */
  constructor(
    private readonly workshop: Workshop,
    private readonly tools: Toolchain,
    private readonly folder: string,
    private readonly sources: Sources,
  ) {}

  /** The object files. Undefined if any source has an error. */
  async assemble(units: readonly string[]): Promise<string[] | undefined> {
    const { tools, sources } = this;
    for (const [index, unit] of units.entries()) {
      const folders = uniq([unit, ".", ...sources.keys()].map((path) => posix.dirname(path)));
      // A name may begin with a dash or an @, which would make it an option.
      let from = `./${unit}`;
      if (needsPreprocessor(unit, sources.get(unit) ?? "")) {
        if (!tools.cc1) throw missingTools(tools.architecture);
        if (!(await this.run(preprocessing(tools, folders, from, `../${index}.s`)))) continue;
        from = `../${index}.s`;
      }
      await this.run(assembling(tools, folders, this.cwd, from, `../${index}.o`));
    }
    return this.hasFailed ? undefined : units.map((_, index) => `../${index}.o`);
  }

  async link(objects: readonly string[]): Promise<Pick<Built, "executable" | "entry"> | undefined> {
    const names = [];
    for (const object of objects)
      names.push(namesOf(readObject(await readFile(join(this.cwd, object)))));
    const defined = names.flatMap((each) => each.defined);
    const entry = (["_start", "main"] as const).find((name) => defined.includes(name)) ?? "snippet";
    const needed = difference(
      names.flatMap((each) => each.needed),
      [...defined, "_start", "main"],
    );
    const usesLibc = entry === "main" || (entry === "_start" && needed.length > 0);
    const command = linking(this.tools, entry, usesLibc, objects, "../program");
    // A snippet's real entry is set afterwards, and this only spares it the linker's warning.
    if (
      !(await this.run(entry === "snippet" ? [...command, "--defsym=_start=ADDR(.text)"] : command))
    )
      return undefined;
    return { executable: await readFile(join(this.folder, "program")), entry };
  }

  private get cwd(): string {
    return join(this.folder, "source");
  }

  private async run(command: readonly string[]): Promise<boolean> {
    const { tools, folder, cwd } = this;
    const { succeeded, isOverLimit, output } = await this.workshop.run(command, {
      tools,
      folder,
      cwd,
    });
    const said = readDiagnostics(
      output.replaceAll(`${cwd}/`, "").replaceAll(folder, ""),
      this.sources,
      tools.architecture === "aarch64",
    );
    if (isOverLimit || performance.now() > this.deadline)
      throw new BuildError({ kind: "over-limit" });
    this.said.push(...said);
    this.hasFailed ||= !succeeded;
    return succeeded;
  }
}

function missingTools(name: Architecture["name"]): BuildError {
  return new BuildError({ kind: "no-tools", packages: packagesFor(architectureNamed(name)) });
}

async function writeAll(folder: string, files: Files): Promise<void> {
  try {
    for (const [path, bytes] of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), bytes);
    }
  } catch (error) {
    const isOfName = /^(ENAMETOOLONG|EEXIST|ENOTDIR|EISDIR|ERR_INVALID_ARG_VALUE)$/.test(
      `${(error as NodeJS.ErrnoException).code}`,
    );
    throw isOfName ? new BuildError({ kind: "bad-name" }) : error;
  }
}

async function buildIn(
  workshop: Workshop,
  folder: string,
  files: Files,
  wanted?: Architecture["name"],
): Promise<Built> {
  const { sources, units } = readSources(files);
  const tidied = new Map([
    ...files,
    ...[...sources].map(([path, text]) => [path, Buffer.from(text)] as const),
  ]);
  await writeAll(join(folder, "source"), tidied);
  const whole = [...sources.values()].join("\n");
  const dialect = dialectOf(whole);
  // A Mac's system calls assemble, and then do nothing.
  if (dialect === "apple" && !/\b[xw]8\b|\bbl\b/i.test(whole))
    throw new BuildError({ kind: "dialect", dialect });
  const likeliestFirst = looksLike64Bit(whole)
    ? (["aarch64", "arm"] as const)
    : (["arm", "aarch64"] as const);
  const failures: { architecture: Architecture["name"]; errors: Diagnostic[] }[] = [];
  for (const architecture of wanted ? [wanted] : likeliestFirst) {
    const tools = workshop.toolchains.find((each) => each.architecture === architecture);
    if (!tools && failures.length === 0) throw missingTools(architecture);
    if (!tools) break;
    const attempt = new Attempt(workshop, tools, folder, sources);
    const objects = await attempt.assemble(units);
    const linked = objects && (await attempt.link(objects));
    if (linked) return { ...linked, files: tidied, notes: attempt.said.slice(0, DIAGNOSTICS_MAX) };
    // What assembles has found its architecture, even if it does not link.
    if (objects) failures.length = 0;
    failures.push({ architecture, errors: attempt.said.filter(({ isError }) => isError) });
    if (objects) break;
    if (dialect) throw new BuildError({ kind: "dialect", dialect });
  }
  const { architecture, errors } = minBy(
    failures,
    (each) => each.errors.length,
  ) as (typeof failures)[number];
  throw new BuildError({
    kind: "errors",
    architecture,
    diagnostics: errors.slice(0, DIAGNOSTICS_MAX),
    count: errors.length,
    namesFiles: sources.size > 1,
  });
}

/**
 * Assembles and links every `.s` file that no other includes. Throws a BuildError.
 * @param wanted by default, whichever architecture assembles
 */
export async function build(
  workshop: Workshop,
  files: Files,
  wanted?: Architecture["name"],
): Promise<Built> {
  const folder = await mkdtemp(join(workshop.scratch, "armcade-"));
  try {
    return await buildIn(workshop, folder, files, wanted);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
