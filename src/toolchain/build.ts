/** Links object files into an executable, with the real GNU tools. */

import { difference } from "es-toolkit/array";
import type { Architecture } from "../emulator/arch/architecture.js";
import { readObject } from "../emulator/elf/file.js";
import { namesOf } from "../emulator/elf/symbols.js";
import type { Files } from "../emulator/program.js";
import { type Assembled, assembleFiles } from "./assemble.js";
import { type Entry, linking } from "./commands.js";
import { DIAGNOSTICS_MAX } from "./fault.js";
import { BuildFolder, type Workshop } from "./workshop.js";

export interface Built extends Pick<Assembled, "files" | "notes"> {
  readonly executable: Buffer;
  readonly entry: Entry;
  /** The linker's map, in which the objects are `../0.o`, `../1.o` and so on. */
  readonly map: string;
}

interface LinkOptions {
  /** Passed to the linker. */
  readonly flags?: readonly string[];
  /** By default, the one that the objects define. */
  readonly entry?: Entry;
  /** By default, libc is linked for `main`, and for a `_start` that needs something. */
  readonly usesLibc?: boolean;
}

/** The names that the objects define, and those that none of them does. */
export function namesIn(objects: readonly Buffer[]): { defined: string[]; needed: string[] } {
  const names = objects.map((object) => namesOf(readObject(object)));
  const defined = names.flatMap((each) => each.defined);
  const needed = names.flatMap((each) => each.needed);
  return { defined, needed: difference(needed, [...defined, "_start", "main"]) };
}

/** Throws a BuildError. */
export function link(
  workshop: Workshop,
  assembled: Assembled,
  options: LinkOptions = {},
): Promise<Built> {
  const { architecture, objects, sources, files, notes } = assembled;
  const { defined, needed } = namesIn(objects);
  const entry =
    options.entry ??
    (["_start", "main"] as const).find((name) => defined.includes(name)) ??
    "snippet";
  const { flags = [], usesLibc = entry === "main" || (entry === "_start" && needed.length > 0) } =
    options;
  return BuildFolder.use(workshop, architecture, sources, async (folder) => {
    const named = new Map(objects.map((object, index) => [`../${index}.o`, object]));
    await folder.write(named);
    const command = [
      ...linking(folder.tools, entry, usesLibc, [...named.keys()], "../program"),
      ...["-Map=../map", ...flags],
      // A snippet's real entry is set afterwards, and this only spares it the linker's warning.
      ...(entry === "snippet" ? ["--defsym=_start=ADDR(.text)"] : []),
    ];
    if (!(await folder.run(command))) throw folder.failure;
    return {
      executable: await folder.read("../program"),
      map: String(await folder.read("../map")),
      entry,
      files,
      notes: [...notes, ...folder.diagnostics].slice(0, DIAGNOSTICS_MAX),
    };
  });
}

/**
 * Assembles and links. Throws a BuildError.
 * @param wanted by default, whichever architecture assembles
 */
export async function build(
  workshop: Workshop,
  files: Files,
  wanted?: Architecture["name"],
): Promise<Built> {
  return link(workshop, await assembleFiles(workshop, files, wanted));
}
