/** Compiles an exercise's driver or checker. A student's C is never compiled. */

import { posix } from "node:path";
import { uniq, without } from "es-toolkit/array";
import type { Architecture } from "../emulator/arch/architecture.js";
import type { Files } from "../emulator/program.js";
import { SOURCES_MAX } from "./assemble.js";
import { assembling, compiling } from "./commands.js";
import { BuildError } from "./fault.js";
import { decodeSource } from "./text.js";
import { BuildFolder, missingTools, type Workshop } from "./workshop.js";

/** An object for each `.c` file, with no table of lines. Throws a BuildError. */
export function compileFiles(
  workshop: Workshop,
  files: Files,
  architecture: Architecture["name"],
  flags: readonly string[] = [],
): Promise<Buffer[]> {
  const sources = new Map([...files].map(([path, bytes]) => [path, decodeSource(bytes)]));
  const folders = uniq([...files.keys()].map((path) => posix.dirname(path)));
  const units = [...files.keys()].filter((path) => path.endsWith(".c")).sort();
  if (units.length > SOURCES_MAX) throw new BuildError({ kind: "too-many" });
  return BuildFolder.use(workshop, architecture, sources, async (folder) => {
    const { tools, cwd } = folder;
    if (!tools.cc1) throw missingTools(architecture);
    await folder.write(files);
    const objects: Buffer[] = [];
    for (const unit of units) {
      const isBuilt =
        (await folder.run(compiling(tools, flags, folders, `./${unit}`, "../c.s"))) &&
        (await folder.run(without(assembling(tools, [], cwd, "../c.s", "../c.o"), "-g")));
      if (!isBuilt) throw asCompilerError(folder.failure);
      objects.push(await folder.read("../c.o"));
    }
    return objects;
  });
}

/** Our hints are for assembly. */
function asCompilerError({ fault }: BuildError): BuildError {
  if (fault.kind !== "errors") return new BuildError(fault);
  const diagnostics = fault.diagnostics.map((each) => ({ ...each, hint: undefined }));
  return new BuildError({ ...fault, diagnostics, dialect: undefined, namesFiles: true });
}
