/** The code that an exercise brings: the judge's call or the teacher's driver, what is supplied, and a checker. */

import { type Architecture, UNDEFINED_INSTRUCTION } from "../../../emulator/arch/architecture.js";
import { architectureNamed } from "../../../emulator/arch/index.js";
import { loadExecutable } from "../../../emulator/elf/executable.js";
import { hex } from "../../../emulator/layout.js";
import { librariesOf } from "../../../emulator/libraries.js";
import { DEFAULT_LIMITS, type Limits, MiB } from "../../../emulator/limits.js";
import type { Program } from "../../../emulator/program.js";
import type { Files } from "../../../programs/zip.js";
import { type Assembled, assembleFiles } from "../../../toolchain/assemble.js";
import { link } from "../../../toolchain/build.js";
import { compileFiles } from "../../../toolchain/compile.js";
import { UnusableError } from "../../../toolchain/fault.js";
import { namesIn } from "../../../toolchain/objects.js";
import type { Workshop } from "../../../toolchain/workshop.js";
import { CHECKER, driverOf } from "../exercise/files.js";
import type { Exercise } from "../exercise/read.js";
import { notBuilt } from "./complaints.js";

const INSTRUCTION = 4;

export const TRAP = "past_your_last_instruction";

/**
 * `fflush` is weak, so without libc its call does nothing. Each stop is a loop, since Unicorn runs
 * past a stop that it reaches from within a Thumb IT block.
 */
const callOf = (name: string, { wordSize }: Architecture): string => `        .global main
        .type   main, %function
        .weak   fflush
main:   bl      ${name}
back_in_the_judge:
        b       .
        mov     ${wordSize === 8 ? "x0" : "r0"}, #0
        bl      fflush
        b       .
`;

/** The addresses in `callOf`: where the function returns to, and before and after the flush. */
export const stopsAfter = (call: number): Record<"returned" | "flush" | "flushed", number> => ({
  returned: call + INSTRUCTION,
  flush: call + 2 * INSTRUCTION,
  flushed: call + 4 * INSTRUCTION,
});

/** What the driver prints must be written at once, to be told from what a function prints. */
const UNBUFFERED = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
`;
/** For a whole case. */
const CHECKER_LIMITS: Limits = { ...DEFAULT_LIMITS, instructions: 100_000_000, output: MiB };

/** The judge's own objects, to link before and after a solution's. They are the same for every solution, so callers cache them. */
export interface Kit extends Pick<Assembled, "architecture" | "files"> {
  readonly before: Assembled["objects"];
  readonly after: Assembled["objects"];
  readonly checker?: Program;
}

const asFiles = (texts: readonly [string, string | undefined][]): Files =>
  new Map(texts.flatMap(([name, text]) => (text ? [[name, Buffer.from(text)]] : [])));

/** An assembly file whose name ends in an architecture's is for that one alone. */
async function driverObjects(
  workshop: Workshop,
  { files, manifest }: Exercise,
  architecture: Architecture["name"],
): Promise<Buffer[]> {
  const isForThis = ([path]: [string, string]): boolean =>
    (/(arm|aarch64)\.s$/i.exec(path)?.[1] ?? architecture) === architecture;
  const driver = asFiles([...driverOf(files).filter(isForThis), ["judge.c", UNBUFFERED]]);
  // gcc would work out a call of `strlen` or `abs` by itself.
  const flags = manifest.functions.map((name) => `-fno-builtin-${name}`);
  // Optimized code keeps its values in the very registers that such functions may destroy.
  if (!manifest.convention) flags.push("-O0");
  const compiled = await compileFiles(workshop, driver, architecture, flags);
  const objects = [...compiled, ...(await assembleFiles(workshop, driver, architecture)).objects];
  if (!namesIn(objects).exported.includes("main"))
    throw new UnusableError("The driver has no main. Add one.");
  return objects;
}

async function buildChecker(
  workshop: Workshop,
  source: string | undefined,
  architecture: Architecture["name"],
): Promise<Program> {
  const objects = await compileFiles(workshop, asFiles([[CHECKER, source]]), architecture);
  const built = await link(
    workshop,
    { architecture, objects, sources: new Map(), files: new Map(), notes: [] },
    { entry: "main" },
  );
  const executable = loadExecutable(built.executable);
  return { executable, files: librariesOf(executable), limits: CHECKER_LIMITS };
}

/** Throws an UnusableError. */
export async function assembleKit(
  workshop: Workshop,
  exercise: Exercise,
  architecture: Architecture["name"],
): Promise<Kit> {
  const { manifest, files } = exercise;
  const supplied = `supplied-${architecture}.s`;
  const sources = asFiles([
    [
      "judge.call.s",
      manifest.function && callOf(manifest.function, architectureNamed(architecture)),
    ],
    [supplied, files[supplied]],
    ["trap.s", `${TRAP}:\n        .inst   ${hex(UNDEFINED_INSTRUCTION)}\n`],
  ]);
  const { objects, ...kit } = await assembleFiles(workshop, sources, architecture).catch(
    notBuilt(supplied),
  );
  const driver =
    manifest.task === "driver"
      ? await driverObjects(workshop, exercise, architecture).catch(notBuilt("The driver"))
      : [];
  const checker =
    manifest.task === "checker"
      ? await buildChecker(workshop, files[CHECKER], architecture).catch(notBuilt(CHECKER))
      : undefined;
  return {
    ...kit,
    before: [...driver, ...objects.slice(0, -1)],
    after: objects.slice(-1),
    checker,
  };
}
