/** ARM Linux's numbers, which are not the host's everywhere. */
const ERRORS = {
  EPERM: [1, "Operation not permitted"],
  ENOENT: [2, "No such file or directory"],
  EBADF: [9, "Bad file descriptor"],
  EAGAIN: [11, "Resource temporarily unavailable"],
  EACCES: [13, "Permission denied"],
  EFAULT: [14, "Bad address"],
  EEXIST: [17, "File exists"],
  EINVAL: [22, "Invalid argument"],
  EMFILE: [24, "Too many open files"],
  ENOTTY: [25, "Inappropriate ioctl for device"],
  ENOSPC: [28, "No space left on device"],
  ESPIPE: [29, "Illegal seek"],
  ENAMETOOLONG: [36, "File name too long"],
  ENOSYS: [38, "Function not implemented"],
} as const;

/** Thrown to fail a system call. Not an Error, since a guest can cause many and stack traces are slow. */
export class Errno {
  readonly number: number;
  readonly description: string;

  constructor(readonly name: keyof typeof ERRORS) {
    [this.number, this.description] = ERRORS[name];
  }
}
