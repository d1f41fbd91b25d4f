/** The guest's private copy of its folder: the program's files, overlaid by those it has written. */
import { posix } from "node:path";
import { sumBy } from "es-toolkit/math";
import { FILES_MAX, WRITTEN_MAX } from "../limits.js";
import { TERMINAL } from "../process.js";
import type { Caller, Handler } from "./call.js";
import { Errno } from "./errno.js";
import { LOCALE_PATH, localeFile } from "./locale.js";

export const NULL_DEVICE = "dev/null";
const DEVICES: readonly string[] = [TERMINAL, NULL_DEVICE, "dev/urandom", "dev/random"];
const TERMINAL_ALIASES = /^dev\/std(in|out|err)$/;
const PATH_MAX = 255;

/** The guest's root is its folder, and `..` of a root is the root. */
export function resolvePath({ memory }: Caller, address: number): string {
  const path = posix.resolve("/", memory.readString(address)).slice(1);
  return TERMINAL_ALIASES.test(path) ? TERMINAL : path;
}

export function isDevice(path: string): boolean {
  return DEVICES.includes(path);
}

export function findFile({ kernel, turn }: Caller, path: string): Uint8Array | undefined {
  if (kernel.files.has(path)) return kernel.files.get(path) ?? undefined;
  const { files } = turn.process.program;
  return files.get(path) ?? (path === LOCALE_PATH ? localeFile() : undefined);
}

export function contentsOf(caller: Caller, path: string): Uint8Array {
  const contents = findFile(caller, path);
  if (!contents) throw new Errno("ENOENT");
  return contents;
}

/** Gives the file this size, and returns its bytes to be written to. */
export function resizeFile(caller: Caller, path: string, size: number): Uint8Array {
  const { files } = caller.kernel;
  const own = files.get(path);
  if (own?.length === size) return own;
  if (path === "" || path.length > PATH_MAX) throw new Errno(path ? "ENAMETOOLONG" : "ENOENT");
  const others = sumBy([...files.values()], (bytes) => bytes?.length ?? 0) - (own?.length ?? 0);
  if (others + size > WRITTEN_MAX || (!files.has(path) && files.size >= FILES_MAX))
    throw new Errno("ENOSPC");
  const bytes = new Uint8Array(size);
  bytes.set(findFile(caller, path)?.subarray(0, size) ?? []);
  files.set(path, bytes);
  caller.memory.touched += size;
  return bytes;
}

function remove({ kernel, turn }: Caller, path: string): void {
  if (turn.process.program.files.get(path)) kernel.files.set(path, null);
  else kernel.files.delete(path);
}

/** A folder exists if it holds a file. An empty one is kept as a file whose name ends in a slash. */
export function isFolder({ kernel, turn }: Caller, path: string): boolean {
  const paths = [...kernel.files.keys(), ...(turn.process.program.files.keys?.() ?? [])];
  return path === "" || paths.some((each) => each.startsWith(`${path}/`));
}

export const mkdir: Handler = (caller, address) => {
  const path = resolvePath(caller, address);
  if (isFolder(caller, path) || findFile(caller, path)) throw new Errno("EEXIST");
  resizeFile(caller, `${path}/`, 0);
  return 0;
};

export const unlink: Handler = (caller, address) => {
  const path = resolvePath(caller, address);
  contentsOf(caller, path);
  remove(caller, path);
  return 0;
};

export const rename: Handler = (caller, fromAddress, toAddress) => {
  const [from, to] = [resolvePath(caller, fromAddress), resolvePath(caller, toAddress)];
  const contents = contentsOf(caller, from);
  if (from === to) return 0;
  const { kernel } = caller;
  const before = new Map(kernel.files);
  // Remove the old file first, so that a rename needs no room for a second copy.
  remove(caller, from);
  try {
    resizeFile(caller, to, contents.length).set(contents);
  } catch (error) {
    kernel.files = before;
    throw error;
  }
  for (const file of kernel.descriptors) if (file?.path === from) file.path = to;
  return 0;
};

export const renameat: Handler = (caller, _from, from, _to, to) => rename(caller, from, to);

export const getcwd: Handler = ({ memory }, address, size) => {
  const root = Buffer.from("/\0");
  if (size < root.length) throw new Errno("EINVAL");
  memory.write(address, root);
  return root.length;
};
