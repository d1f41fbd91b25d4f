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

export function preprocessing(
  tools: Toolchain,
  folders: readonly string[],
  from: string,
  to: string,
): string[] {
  const { cc1 = "", architecture, includes } = tools;
  const flags = ["-E", "-lang-asm", "-quiet", "-nostdinc", "-fdiagnostics-plain-output"];
  const search = searching([...folders, ...includes]);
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
  const start = [ld, "-z", "max-page-size=4096", "-o", to];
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
