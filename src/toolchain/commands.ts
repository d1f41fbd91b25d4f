/** The command lines that `gcc game.s` would run, for a recent Raspberry Pi. */

import type { Toolchain } from "./toolchain.js";

/** A source has `_start`, or `main`, or is a snippet. */
export type Entry = "_start" | "main" | "snippet";

const TARGETS = {
  arm: {
    as: [
      "-march=armv8.2-a+fp16",
      "-mfpu=crypto-neon-fp-armv8",
      "-mfloat-abi=hard",
      "-meabi=5",
      "-mimplicit-it=always",
      "-mno-warn-deprecated",
    ],
    cc1: ["-march=armv8-a+simd", "-mfloat-abi=hard"],
    loader: "/lib/ld-linux-armhf.so.3",
  },
  aarch64: {
    as: ["-march=armv8.2-a+crypto+fp16+rcpc+dotprod"],
    cc1: [],
    loader: "/lib/ld-linux-aarch64.so.1",
  },
} as const;

const searching = (folders: readonly string[]): string[] =>
  folders.flatMap((folder) => ["-I", folder]);

/** The jail lets m4 start nothing. Without these macros, it does not try. */
const M4_UNDEFINED = ["syscmd", "esyscmd", "builtin", "maketemp", "mkstemp", "debugfile"];

/** It writes to standard output. */
export function expanding(
  { m4 = "" }: Toolchain,
  folders: readonly string[],
  from: string,
): string[] {
  return [
    m4,
    "--synclines",
    "--nesting-limit=1024",
    ...M4_UNDEFINED.map((name) => `-U${name}`),
    ...searching(folders),
    from,
  ];
}

/** As ARM and not Thumb, to which a function that returns by `mov pc, lr` could not go back. */
export function compiling(
  tools: Toolchain,
  flags: readonly string[],
  folders: readonly string[],
  from: string,
  to: string,
): string[] {
  const { cc1 = "", architecture, includes, libgcc } = tools;
  const usual = [
    "-quiet",
    "-nostdinc",
    "-fdiagnostics-plain-output",
    "-w",
    "-O1",
    "-fno-pie",
    "-fno-stack-protector",
  ];
  const target = [...TARGETS[architecture].cc1, ...(architecture === "arm" ? ["-marm"] : [])];
  const search = searching([...folders, `${libgcc}/include`, ...includes]);
  return [cc1, ...usual, ...target, ...flags, ...search, from, "-o", to];
}

export function preprocessing(
  tools: Toolchain,
  folders: readonly string[],
  from: string,
  to: string,
): string[] {
  const { cc1 = "", architecture, includes, libgcc } = tools;
  const flags = ["-E", "-lang-asm", "-quiet", "-nostdinc", "-fdiagnostics-plain-output"];
  const search = searching([...folders, `${libgcc}/include`, ...includes]);
  return [cc1, ...flags, ...TARGETS[architecture].cc1, ...search, from, "-o", to];
}

/** @param folder where it runs. That path is the host's, so it is kept out of the table of lines */
export function assembling(
  tools: Toolchain,
  folders: readonly string[],
  folder: string,
  from: string,
  to: string,
): string[] {
  const flags = ["-g", "--noexecstack", `--debug-prefix-map=${folder}=.`];
  return [
    tools.as,
    ...flags,
    ...TARGETS[tools.architecture].as,
    ...searching(folders),
    from,
    "-o",
    to,
  ];
}

/** Never a PIE, so that `ldr r0, =text` works as the courses teach it. */
export function linking(
  tools: Toolchain,
  entry: Entry,
  usesLibc: boolean,
  objects: readonly string[],
  to: string,
): string[] {
  const { ld, libc, libgcc, architecture } = tools;
  // Code for a Cortex-M or for soft floats runs here too.
  const start = [ld, "--no-warn-mismatch", "-z", "max-page-size=4096", "-o", to];
  if (!usesLibc) return [...start, ...objects];
  const ifMain = (...files: string[]): string[] => (entry === "main" ? files : []);
  return [
    ...start,
    ...["-dynamic-linker", TARGETS[architecture].loader, "--hash-style=gnu"],
    ...[`-L${libgcc}`, `-L${libc}`],
    ...ifMain(`${libc}/crt1.o`, `${libc}/crti.o`, `${libgcc}/crtbegin.o`),
    ...[...objects, "--as-needed", "-lm", "-lgcc", "-lc"],
    ...ifMain(`${libgcc}/crtend.o`, `${libc}/crtn.o`),
  ];
}
