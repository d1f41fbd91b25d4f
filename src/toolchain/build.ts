/** Links object files into an executable, with the real GNU tools. */

import { without } from "es-toolkit/array";
import type { Architecture } from "../emulator/arch/architecture.js";
import type { Files } from "../emulator/program.js";
import { type Assembled, assembleFiles } from "./assemble.js";
import { type Entry, linking } from "./commands.js";
import { DIAGNOSTICS_MAX } from "./fault.js";
import { namesIn } from "./objects.js";
import { unalignedLabel } from "./pitfalls.js";
import { PROGRAM_STARTS } from "./selection.js";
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

/** Throws a BuildError. */
export function link(
  workshop: Workshop,
  assembled: Omit<Assembled, "units" | "unused">,
  options: LinkOptions = {},
): Promise<Built> {
  const { architecture, objects, sources, drafts = [], files, notes } = assembled;
  const { defined, needed } = namesIn(objects);
  const entry =
    options.entry ??
    (["_start", "main"] as const).find((name) => defined.includes(name)) ??
    "snippet";
  const {
    flags = [],
    usesLibc = entry === "main" ||
      (entry === "_start" && without(needed, ...PROGRAM_STARTS).length > 0),
  } = options;
  return BuildFolder.use(
    workshop,
    architecture,
    new Map([...sources, ...drafts]),
    async (folder) => {
      const named = new Map(objects.map((object, index) => [`../${index}.o`, object]));
      await folder.write(named);
      const command = [
        ...linking(folder.tools, entry, usesLibc, [...named.keys()], "../program"),
        ...["-Map=../map", ...flags],
        // A snippet's real entry is set afterwards, and this only spares it the linker's warning.
        ...(entry === "snippet" ? ["--defsym=snippet=ADDR(.text)", "--entry=snippet"] : []),
      ];
      if (!(await folder.run(command))) throw folder.failure;
      const executable = await folder.read("../program");
      const unaligned = unalignedLabel(sources, executable);
      if (unaligned) {
        folder.diagnostics.push(unaligned);
        throw folder.failure;
      }
      return {
        executable,
        map: String(await folder.read("../map")),
        entry,
        files,
        notes: [...notes, ...folder.diagnostics].slice(0, DIAGNOSTICS_MAX),
      };
    },
  );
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
  const assembled = await assembleFiles(workshop, files, wanted, { roots: [PROGRAM_STARTS] });
  return link(workshop, assembled).catch(async (error) => {
    const { defined, needed } = namesIn(assembled.objects);
    const isSnippet = !defined.includes("main") && !defined.includes("_start");
    if (!isSnippet || without(needed, ...PROGRAM_STARTS).length === 0) throw error;
    // This names any label that libc lacks too. If there is none, what is missing is `main`.
    await link(workshop, assembled, { usesLibc: true });
    return link(workshop, assembled, { entry: "main" });
  });
}
