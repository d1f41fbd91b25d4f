/** Finds the host's GNU tools, and every file that they need, so that a jail can hold just those. */

import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import { compact, uniq } from "es-toolkit/array";
import { type Architecture, libraryFolders } from "../emulator/arch/architecture.js";
import { ARCHITECTURES } from "../emulator/arch/index.js";

export interface Toolchain {
  readonly architecture: Architecture["name"];
  readonly as: string;
  readonly ld: string;
  readonly objcopy: string;
  /** gcc's preprocessor and compiler, for a `.S` file, a driver or a checker. */
  readonly cc1?: string;
  readonly m4?: string;
  /** Where glibc's and gcc's start-up files and libraries are. */
  readonly libc: string;
  readonly libgcc: string;
  readonly includes: readonly string[];
  /** All that the tools may read, themselves included. */
  readonly readable: readonly string[];
}

export const packagesFor = ({ triplet, debian }: Architecture): string =>
  `gcc-${triplet} libc6-dev-${debian}-cross`;

export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "/usr/bin").split(delimiter);
  return folders.map((folder) => resolve(folder, name)).find(existsSync);
}

/** The programs, and the shared libraries that they load in a jail, where `LD_LIBRARY_PATH` is not set. */
export async function withSharedLibraries(programs: readonly string[]): Promise<string[]> {
  const listing = promisify(execFile)("ldd", programs, { env: { PATH: process.env.PATH } });
  // ldd fails for a static program, which needs nothing more.
  const { stdout = "" } = await listing.catch((error) => error);
  return uniq([...programs, ...(String(stdout).match(/\/\S+(?= \(0x)/g) ?? [])]);
}

/** The folder of the newest gcc, for cross compiling or on an ARM host. */
function gccFolder(triplet: string): string | undefined {
  return [`/usr/lib/gcc/${triplet}`, `/usr/lib/gcc-cross/${triplet}`]
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((version) => join(folder, version)))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .findLast((folder) => existsSync(join(folder, "libgcc.a")));
}

async function findToolchain(architecture: Architecture): Promise<Toolchain[]> {
  const { name, triplet } = architecture;
  const [as, ld, objcopy] = ["as", "ld", "objcopy"].map((tool) =>
    findProgram(`${triplet}-${tool}`),
  );
  const cross = `/usr/${triplet}`;
  const libc = libraryFolders(architecture).find((folder) => existsSync(`${folder}/crt1.o`));
  const libgcc = gccFolder(triplet);
  if (!as || !ld || !objcopy || !libc || !libgcc) return [];
  const cc1 = [libgcc, libgcc.replace("/lib/", "/libexec/")]
    .map((folder) => `${folder}/cc1`)
    .find(existsSync);
  const isCross = libc.startsWith(cross);
  const includes = isCross ? [`${cross}/include`] : [`/usr/include/${triplet}`, "/usr/include"];
  const m4 = findProgram("m4");
  const programs = await withSharedLibraries(compact([as, ld, objcopy, cc1, m4]));
  // An ARM host's libc.so is a script that names its parts by their paths in /lib.
  const parts = isCross ? [] : [`/lib/${triplet}`];
  const readable = [libc, libgcc, ...includes, ...parts, ...programs].filter(existsSync);
  return [{ architecture: name, as, ld, objcopy, cc1, m4, libc, libgcc, includes, readable }];
}

/** One for each architecture whose tools are installed. */
export async function findGnuTools(): Promise<Toolchain[]> {
  return (await Promise.all(ARCHITECTURES.map(findToolchain))).flat();
}
