/** Links a solution with the judge's call of it, and with the code that the exercise supplies. */

import { posix } from "node:path";
import { without } from "es-toolkit/array";
import { inRange, sumBy } from "es-toolkit/math";
import { withoutThumbBit } from "../../../emulator/arch/thumb.js";
import {
  codeSegmentsOf,
  type Executable,
  loadExecutable,
} from "../../../emulator/elf/executable.js";
import { readObject } from "../../../emulator/elf/file.js";
import { sectionsOf } from "../../../emulator/elf/sections.js";
import { symbolsOf } from "../../../emulator/elf/symbols.js";
import { contains, HIGH_MEMORY, type Range } from "../../../emulator/layout.js";
import { librariesOf } from "../../../emulator/libraries.js";
import { DEFAULT_LIMITS } from "../../../emulator/limits.js";
import type { Files, Program } from "../../../emulator/program.js";
import { within } from "../../../programs/zip.js";
import type { Assembled } from "../../../toolchain/assemble.js";
import { link } from "../../../toolchain/build.js";
import { BuildError, UnusableError } from "../../../toolchain/fault.js";
import { namesIn } from "../../../toolchain/objects.js";
import { PROGRAM_STARTS } from "../../../toolchain/selection.js";
import type { Workshop } from "../../../toolchain/workshop.js";
import { functionsOf, type Manifest } from "../exercise/manifest.js";
import { type Kit, TRAP } from "./kit.js";

const SHT_PROGBITS = 1;
const SHT_NOBITS = 8;
const SHF_ALLOC = 2;
/** An input section in the linker's map: its address, its size, and the number of its object unless that is libgcc's. */
const PLACED = /\s0x([\da-f]+)\s+0x([\da-f]+) (?:\.\.\/(\d+)\.o|.*\/libgcc\.a\(.*\))$/gm;

export interface Solution {
  readonly program: Program;
  /** Where each case begins: the judge's call, the driver's `main`, or a whole program's `main` or first instruction. */
  readonly start: number;
  /** Where a solution crashes if it runs on past its end. */
  readonly trap?: number;
  /** The submitted instructions, the kit's, and those of libgcc and of the stubs that lead to libc. */
  readonly code: Readonly<Record<"own" | "kit" | "library", readonly Range[]>>;
  /** Added to the addresses of the stack and the buffers, so that a pointer cut to 32 bits fails as on a board. */
  readonly offset: number;
  /** The supplied functions whose calls are compared, by address. */
  readonly watched: ReadonlyMap<number, string>;
  /** The size of the submitted code and data. Space that is only reserved is free, as the stack is. */
  readonly bytes: number;
  /** Its source and the judge's, for the debugger. A driver's is left out. */
  readonly sources: Files;
  /** The files that it may read. */
  readonly data: Files;
  /** With a driver: the functions that the exercise asks for, by address. */
  readonly functions: ReadonlyMap<number, string>;
  readonly checker?: Program;
}

/** The linker loads some sections that do not ask to be, so only those that it never loads are left out. */
function bytesIn(object: Buffer): number {
  return sumBy(sectionsOf(readObject(object)), ({ name, flags, type, size }) => {
    const isLoaded =
      flags & SHF_ALLOC || (type === SHT_PROGBITS && !/^\.(debug_|comment$)/.test(name));
    return isLoaded && type !== SHT_NOBITS ? size : 0;
  });
}

/** A name that is undefined in an exercise without libc is usually libc's. */
function blamingLibc(error: unknown): unknown {
  if (!(error instanceof BuildError) || error.fault.kind !== "errors") return error;
  const diagnostics = error.fault.diagnostics.map((each) =>
    each.hint === "undefined" ? { ...each, hint: "no-libc" as const } : each,
  );
  return new BuildError({ ...error.fault, diagnostics });
}

/** Who wrote which instructions. The map finds them whatever their sections are called. */
function codeIn(
  map: string,
  executable: Executable,
  isOwn: (object: number) => boolean,
): Solution["code"] {
  const stubs: Range[] = sectionsOf(executable.file).filter(({ name }) => name === ".plt");
  const code = { kit: [] as Range[], own: [] as Range[], library: stubs };
  for (const [, address, size, object] of map.matchAll(PLACED)) {
    const range = { address: Number(`0x${address}`), size: Number(`0x${size}`) };
    const owner = !object ? "library" : isOwn(Number(object)) ? "own" : "kit";
    const isCode = codeSegmentsOf(executable).some((segment) => contains(segment, range.address));
    if (isCode && range.size > 0) code[owner].push(range);
  }
  return code;
}

/** The program may expect to run from the root or from its own folder, so both paths work. */
function dataIn({ files, units, sources, unused }: Assembled): Files {
  const data = new Map([...files].filter(([path]) => !sources.has(path) && !unused.includes(path)));
  return new Map([...data, ...within(data, posix.dirname(units[0] ?? ""))]);
}

/** Throws a BuildError or an ExecutableError. */
export async function linkSolution(
  workshop: Workshop,
  manifest: Manifest,
  kit: Kit,
  submitted: Assembled,
): Promise<Solution> {
  const objects = [...kit.before, ...submitted.objects, ...kit.after];
  const { defined } = namesIn(submitted.objects);
  const functions = functionsOf(manifest);
  const lacking = functions.find((name) => !defined.includes(name));
  if (lacking) throw new BuildError({ kind: "no-function", name: lacking });
  const called = functions.length > 0;
  const usesLibc =
    manifest.task === "driver" ||
    (manifest.libc && without(namesIn(objects).needed, "fflush", ...PROGRAM_STARTS).length > 0);
  // The kit comes first, so a student's own `main` or stand-in for a supplied function is passed over.
  const flags = ["--allow-multiple-definition", ...(called && !usesLibc ? ["--entry=main"] : [])];
  const options = called
    ? ({ flags, usesLibc, entry: "main" } as const)
    : { flags, usesLibc: manifest.libc ? undefined : false };
  const built = await link(workshop, { ...submitted, objects }, options).catch((error) =>
    Promise.reject(manifest.libc ? error : blamingLibc(error)),
  );
  if (built.entry === "snippet" || (built.entry === "main" && !called && !manifest.libc))
    throw new BuildError({ kind: "no-function", name: manifest.libc ? "main" : "_start" });

  const executable = loadExecutable(built.executable);
  const code = codeIn(built.map, executable, (object) =>
    inRange(object, kit.before.length, objects.length - kit.after.length),
  );
  const symbols = symbolsOf(executable);
  const addressIn = (ranges: readonly Range[], name: string): number | undefined =>
    symbols.find(
      (each) => each.name === name && ranges.some((range) => contains(range, each.address)),
    )?.address;
  const data = dataIn(submitted);
  const main = built.entry === "main" ? addressIn(called ? code.kit : code.own, "main") : undefined;
  return {
    program: {
      executable,
      files: new Map([...data, ...librariesOf(executable)]),
      limits: DEFAULT_LIMITS,
    },
    start: withoutThumbBit(main ?? executable.entry),
    trap: addressIn(code.kit, TRAP),
    code,
    offset: kit.architecture === "aarch64" ? HIGH_MEMORY : 0,
    watched: new Map(
      Object.keys(manifest.calls).map((name) => {
        // The linker has dropped a global stand-in, but a local one would be called.
        if (addressIn(code.own, name)) throw new BuildError({ kind: "supplied", name });
        const address = addressIn(code.kit, name);
        if (!address)
          throw new UnusableError(
            `"calls" names ${name}, which supplied-${kit.architecture}.s lacks.`,
          );
        return [address, name];
      }),
    ),
    bytes: sumBy(submitted.objects, bytesIn),
    sources: new Map([
      ...kit.files,
      ...[...submitted.files].filter(([path]) => submitted.sources.has(path)),
    ]),
    data,
    functions: new Map(manifest.functions.map((name) => [addressIn(code.own, name) ?? 0, name])),
    checker: kit.checker,
  };
}
