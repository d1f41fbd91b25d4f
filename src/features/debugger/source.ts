import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { once } from "es-toolkit/function";
import type { Executable } from "../../emulator/elf/executable.js";
import type { SourceLine } from "../../emulator/elf/lines.js";
import type { Program } from "../../emulator/program.js";
import { readShipped, shippedPath } from "../../shipped.js";

const shippedExecutables = once(() =>
  [
    ...readdirSync(shippedPath("asm/bin")).map((name) => `asm/bin/${name}`),
    "cartridges/nim/game",
  ].map(readShipped),
);

export const isShipped = ({ file }: Executable): boolean =>
  shippedExecutables().some((ours) => ours.equals(file.bytes));

/**
 * The source file of a line. Only a shipped executable's source is read from the package, since any
 * other could name any path on the host. The rest is looked up by name in the program's files.
 */
export function sourceOf(
  { executable, files }: Program,
  { path }: SourceLine,
): { file: string; bytes: Uint8Array | undefined } {
  if (isShipped(executable)) return { file: path, bytes: readShipped(path) };
  const file = posix.basename(path);
  const own = files.get(path)
    ? path
    : [...(files.keys?.() ?? [])].find((each) => posix.basename(each) === file);
  return { file, bytes: own === undefined ? undefined : files.get(own) };
}
