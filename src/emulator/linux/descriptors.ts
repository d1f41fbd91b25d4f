import type { OpenFile } from "../process.js";
import type { Caller, Handler } from "./call.js";
import { Errno } from "./errno.js";
import { findFile, isDevice, resizeFile, resolvePath } from "./folder.js";

export const O = {
  WRONLY: 1,
  RDWR: 2,
  CREAT: 0o100,
  EXCL: 0o200,
  TRUNC: 0o1000,
  APPEND: 0o2000,
  NONBLOCK: 0o4000,
} as const;
export const WRITABLE = O.WRONLY | O.RDWR;
export const DESCRIPTORS_MAX = 64;
const CHANGEABLE = O.APPEND | O.NONBLOCK;
const F = { DUPFD: 0, GETFD: 1, SETFD: 2, GETFL: 3, SETFL: 4, DUPFD_CLOEXEC: 1030 } as const;

export function openFile({ kernel }: Caller, descriptor: number): OpenFile {
  const file = kernel.descriptors[descriptor];
  if (!file) throw new Errno("EBADF");
  return file;
}

function lowestFree({ kernel }: Caller, from = 0): number {
  let descriptor = Math.max(from, 0);
  while (kernel.descriptors[descriptor]) descriptor++;
  if (descriptor >= DESCRIPTORS_MAX) throw new Errno("EMFILE");
  return descriptor;
}

function install({ kernel: { descriptors } }: Caller, descriptor: number, file: OpenFile): number {
  while (descriptors.length < descriptor) descriptors.push(null);
  descriptors[descriptor] = file;
  return descriptor;
}

export const open: Handler = (caller, pathAddress, flags) => {
  const path = resolvePath(caller, pathAddress);
  const descriptor = lowestFree(caller);
  if (!isDevice(path)) {
    const exists = findFile(caller, path) !== undefined;
    if (!exists && !(flags & O.CREAT)) throw new Errno("ENOENT");
    if (exists && flags & O.CREAT && flags & O.EXCL) throw new Errno("EEXIST");
    if (!exists || flags & O.TRUNC) resizeFile(caller, path, 0);
  }
  return install(caller, descriptor, { path, offset: 0, flags: flags & (WRITABLE | CHANGEABLE) });
};

export const creat: Handler = (caller, path) => open(caller, path, O.WRONLY | O.CREAT | O.TRUNC);

export const close: Handler = (caller, descriptor) => {
  openFile(caller, descriptor);
  caller.kernel.descriptors[descriptor] = null;
  return 0;
};

/** The copy has an offset of its own, where Linux's would share one. */
export const dup2: Handler = (caller, descriptor, copy) => {
  if (copy < 0 || copy >= DESCRIPTORS_MAX) throw new Errno("EBADF");
  return install(caller, copy, { ...openFile(caller, descriptor) });
};

export const dup: Handler = (caller, descriptor) => dup2(caller, descriptor, lowestFree(caller));

export const fcntl: Handler = (caller, descriptor, command, value) => {
  const file = openFile(caller, descriptor);
  switch (command) {
    case F.DUPFD:
    case F.DUPFD_CLOEXEC:
      return dup2(caller, descriptor, lowestFree(caller, value));
    case F.GETFD:
    case F.SETFD:
      return 0;
    case F.GETFL:
      return file.flags;
    case F.SETFL:
      file.flags = (file.flags & ~CHANGEABLE) | (value & CHANGEABLE);
      return 0;
  }
  throw new Errno("EINVAL");
};
