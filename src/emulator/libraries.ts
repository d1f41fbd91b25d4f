/** Finds a dynamically linked program's libraries on the host, as `qemu-arm -L` would. */

import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { uniq } from "es-toolkit/array";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type Architecture, libraryFolders } from "./arch/architecture.js";
import { architectureNamed, architectureSchema } from "./arch/index.js";
import { type Linking, linkingOf } from "./elf/dynamic.js";
import type { Executable } from "./elf/executable.js";
import { type ElfFile, ExecutableError, readElf } from "./elf/file.js";
import { type PackedProgram, packProgram } from "./program.js";

/** The fault is the host's, so the same program may load later. */
export class MissingLibraryError extends ExecutableError {}

/** The libraries that Debian ships for cross compiling, by name prefix. No others are read. */
const PACKAGES: readonly [RegExp, string][] = [
  [/^(ld-linux-(armhf|aarch64)|lib(c|m|pthread|dl|rt|util))\.so\.\d$/, "libc6"],
  [/^libgcc_s\.so\.1$/, "libgcc-s1"],
  [/^libstdc\+\+\.so\.6$/, "libstdc++6"],
];

export const installLine = ({ debian }: Architecture, name = "libc6"): string =>
  `sudo apt-get install ${name}-${debian}-cross`;

const staticLine = ({ triplet }: Architecture): string =>
  `Link it statically: gcc -static -o game game.s, or with ${triplet}-gcc away from ARM.`;

/** Undefined if the host lacks the library. */
export function findLibrary(name: string, folders: readonly string[]): string | undefined {
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

function readLibrary(architecture: Architecture, name: string, folders: readonly string[]): Buffer {
  const [, packageName] = PACKAGES.find(([pattern]) => pattern.test(name)) ?? [];
  const needs = `This program needs the library ${JSON.stringify(name)}`;
  if (!packageName)
    throw new ExecutableError(`${needs}, which Armcade does not offer.`, staticLine(architecture));
  const path = findLibrary(name, folders);
  if (path) return readFileSync(path);
  throw new MissingLibraryError(
    `${needs}, which is not installed.`,
    `The operator can add it: ${installLine(architecture, packageName)}\n${staticLine(architecture)}`,
  );
}

/** What a dynamically linked program asks for. The bot knows nothing else of an upload's executable. */
export const needsSchema = z.object({
  architecture: architectureSchema,
  interpreter: z.string().max(100),
  libraries: z.array(z.string().max(100)).max(20),
});
export type Needs = z.infer<typeof needsSchema>;

export function needsOf({ file, linking }: Executable): Needs | undefined {
  const { interpreter, libraries } = linking;
  if (interpreter === undefined) return undefined;
  const names = uniq(libraries.map((name) => posix.basename(name))).sort();
  return { architecture: file.architecture.name, interpreter, libraries: names };
}

const bundles = new LRUCache<string, PackedProgram>({
  max: 8,
  memoMethod(key) {
    const needs: Needs = JSON.parse(key);
    const file = { architecture: architectureNamed(needs.architecture) };
    const files = librariesOf({ file, linking: { ...needs, versions: [] } });
    return packProgram(files.get(needs.interpreter) as Buffer, files);
  },
});

/** The libraries as a program of their own, which is stored once for all the uploads that need them. */
export const libraryBundle = (needs: Needs): PackedProgram => bundles.memo(JSON.stringify(needs));

/** The loader and every library, by the paths where the guest will look. Throws an ExecutableError. */
export function librariesOf(
  { file, linking }: { file: Pick<ElfFile, "architecture">; linking: Omit<Linking, "patchesCode"> },
  folders = libraryFolders(file.architecture),
): Map<string, Buffer> {
  const { architecture } = file;
  const found = new Map<string, Buffer>();
  if (linking.interpreter === undefined) return found;
  const offered = new Set<string>();
  const add = (path: string): void => {
    if (found.has(path)) return;
    const bytes = readLibrary(architecture, posix.basename(path), folders);
    found.set(path, bytes);
    const library = linkingOf(readElf(bytes));
    for (const version of library.versions) offered.add(version);
    addNeeds(library);
  };
  const addNeeds = ({ libraries }: Pick<Linking, "libraries">): void => {
    for (const name of libraries) add(`lib/${posix.basename(name)}`);
  };
  if (!/^lib\/ld-[^/]+$/.test(linking.interpreter))
    throw new ExecutableError(
      `This program asks for the loader ${JSON.stringify(`/${linking.interpreter}`)}.`,
      staticLine(architecture),
    );
  add(linking.interpreter);
  addNeeds(linking);
  const tooNew = linking.versions.find((version) => !offered.has(version));
  if (!tooNew) return found;
  throw new ExecutableError(
    `This program needs ${tooNew}, so it was built with a newer glibc than the bot's host has.`,
    staticLine(architecture),
  );
}
