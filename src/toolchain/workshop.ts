/** Running the GNU tools in a folder of their own, and reading what they say. */

import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Architecture } from "../emulator/arch/architecture.js";
import { architectureNamed } from "../emulator/arch/index.js";
import type { Files } from "../emulator/program.js";
import { type Diagnostic, readDiagnostics } from "./diagnostics.js";
import { BuildError, DIAGNOSTICS_MAX } from "./fault.js";
import type { Sources } from "./lines.js";
import { dialectOf } from "./source.js";
import { packagesFor, type Toolchain } from "./toolchain.js";

/** The codes of the errors that a file's name can cause. */
const BAD_NAME = /^(ENAMETOOLONG|EEXIST|ENOTDIR|EISDIR|ERR_INVALID_ARG_VALUE)$/;

interface ToolResult {
  readonly succeeded: boolean;
  /** It was stopped by a limit on its time, memory or output. */
  readonly isOverLimit: boolean;
  /** What it wrote to standard error, and to standard output. */
  readonly output: string;
  readonly printed: string;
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

export function missingTools(name: Architecture["name"]): BuildError {
  return new BuildError({ kind: "no-tools", packages: packagesFor(architectureNamed(name)) });
}

export function toolsFor(workshop: Workshop, name: Architecture["name"]): Toolchain | undefined {
  return workshop.toolchains.find(({ architecture }) => architecture === name);
}

/** Some runs of one architecture's tools. They start in `source/`, and write beside it. */
export class BuildFolder {
  readonly diagnostics: Diagnostic[] = [];
  readonly cwd: string;

  private constructor(
    private readonly workshop: Workshop,
    readonly tools: Toolchain,
    private readonly root: string,
    private readonly sources: Sources,
  ) {
    this.cwd = join(root, "source");
  }

  /** The folder is removed when the work ends. */
  static async use<Result>(
    workshop: Workshop,
    architecture: Architecture["name"],
    sources: Sources,
    work: (folder: BuildFolder) => Promise<Result>,
  ): Promise<Result> {
    const tools = toolsFor(workshop, architecture);
    if (!tools) throw missingTools(architecture);
    const root = await mkdtemp(join(workshop.scratch, "armcade-"));
    try {
      const folder = new BuildFolder(workshop, tools, root, sources);
      await mkdir(folder.cwd);
      return await work(folder);
    } finally {
      await rm(root, { recursive: true, force: true });
    }
  }

  async write(files: Files): Promise<void> {
    try {
      for (const [path, bytes] of files) {
        await mkdir(dirname(join(this.cwd, path)), { recursive: true });
        await writeFile(join(this.cwd, path), bytes);
      }
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      throw BAD_NAME.test(code) ? new BuildError({ kind: "bad-name" }) : error;
    }
  }

  read(path: string): Promise<Buffer> {
    return readFile(join(this.cwd, path));
  }

  /** Returns whether the tool succeeded. */
  async run(command: readonly string[]): Promise<boolean> {
    return (await this.outputOf(command)) !== undefined;
  }

  /** What the tool printed. Undefined if it failed. */
  async outputOf(command: readonly string[]): Promise<string | undefined> {
    const { workshop, tools, root: folder, cwd } = this;
    const { succeeded, isOverLimit, output, printed } = await workshop.run(command, {
      tools,
      folder,
      cwd,
    });
    if (isOverLimit) throw new BuildError({ kind: "over-limit" });
    const own = output.replaceAll(`${cwd}/`, "").replaceAll(folder, "");
    this.diagnostics.push(...readDiagnostics(own, this.sources, tools.architecture === "aarch64"));
    return succeeded ? printed : undefined;
  }

  get errors(): Diagnostic[] {
    return this.diagnostics.filter(({ isError }) => isError);
  }

  /** What to throw after a tool has failed. */
  get failure(): BuildError {
    const { tools, sources } = this;
    const onItsLine = dialectOf(this.errors.map(({ place }) => place?.text).join("\n"));
    // In another dialect, a hint on one line would point away from the cause.
    const errors = this.errors.map((each) => (onItsLine ? { ...each, hint: undefined } : each));
    return new BuildError({
      kind: "errors",
      architecture: tools.architecture,
      diagnostics: errors.slice(0, DIAGNOSTICS_MAX),
      count: errors.length,
      namesFiles: sources.size > 1,
      dialect: onItsLine ?? dialectOf([...sources.values()].join("\n")),
    });
  }
}
