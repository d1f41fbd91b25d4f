import { type Handler, inAnyDirectory, type SystemCall } from "./call.js";
import { CALLS_OF_A_CHILD, clone, execve, wait4 } from "./child.js";
import {
  clockGettime,
  clockNanosleep,
  gettimeofday,
  MICROSECONDS,
  nanosleep,
  time,
  times,
} from "./clock.js";
import { close, creat, dup, dup2, fcntl, open } from "./descriptors.js";
import { Errno } from "./errno.js";
import { getcwd, mkdir, rename, renameat, unlink } from "./folder.js";
import { brk, mmap, mmap2, mprotect, munmap } from "./memory.js";
import { poll, ppoll, select } from "./poll.js";
import { access, fstat, fstatat, stat, statx } from "./status.js";
import { exit, getId, kill, setTls, sigaction, sigprocmask, tgkill, uname } from "./task.js";
import { ioctl } from "./terminal.js";
import {
  ftruncate,
  ftruncate64,
  getrandom,
  llseek,
  lseek,
  read,
  vectored,
  write,
} from "./transfer.js";

/** For calls whose effect nothing here could observe. */
const accept: Handler = () => 0;

const MISSING: SystemCall = [
  ["hex", "hex", "hex"],
  () => {
    throw new Errno("ENOSYS");
  },
];

/** An architecture also numbers a few calls that are not here, so that a trace can name them. */
const TABLE: Readonly<Record<string, SystemCall>> = {
  read: [["int", "received", "size"], read],
  write: [["int", "sent", "size"], write],
  readv: [["int", "hex", "int"], vectored(read)],
  writev: [["int", "hex", "int"], vectored(write)],
  lseek: [["int", "long", "int"], lseek],
  _llseek: [["int", "int", "size", "hex", "int"], llseek],
  ftruncate: [["int", "long"], ftruncate],
  ftruncate64: [["int", "hex", "size", "int"], ftruncate64],
  fsync: [["int"], accept],
  fdatasync: [["int"], accept],
  getrandom: [["received", "size", "int"], getrandom],

  open: [["path", "flags"], open],
  openat: [["directory", "path", "flags"], inAnyDirectory(open)],
  creat: [["path"], creat],
  close: [["int"], close],
  dup: [["int"], dup],
  dup2: [["int", "int"], dup2],
  dup3: [["int", "int"], dup2],
  fcntl: [["int", "int", "int"], fcntl],
  fcntl64: [["int", "int", "int"], fcntl],
  ioctl: [["int", "hex", "hex"], ioctl],
  poll: [["hex", "size", "int"], poll],
  ppoll: [["hex", "size", "hex"], ppoll()],
  ppoll_time64: [["hex", "size", "hex"], ppoll(8)],
  _newselect: [["int", "hex", "hex", "hex", "hex"], select(undefined, MICROSECONDS)],
  pselect6: [["int", "hex", "hex", "hex", "hex"], select()],
  pselect6_time64: [["int", "hex", "hex", "hex", "hex"], select(8)],

  access: [["path", "int"], access],
  faccessat: [["directory", "path", "int"], inAnyDirectory(access)],
  stat64: [["path", "hex"], stat],
  lstat64: [["path", "hex"], stat],
  fstat: [["int", "hex"], fstat],
  fstat64: [["int", "hex"], fstat],
  fstatat64: [["directory", "path", "hex", "int"], fstatat],
  newfstatat: [["directory", "path", "hex", "int"], fstatat],
  statx: [["directory", "path", "int", "hex", "hex"], statx],
  unlink: [["path"], unlink],
  unlinkat: [["directory", "path"], inAnyDirectory(unlink)],
  rename: [["path", "path"], rename],
  renameat: [["directory", "path", "directory", "path"], renameat],
  mkdir: [["path"], mkdir],
  mkdirat: [["directory", "path"], inAnyDirectory(mkdir)],
  getcwd: [["hex", "size"], getcwd],

  brk: [["hex"], brk],
  mmap: [["hex", "size", "int", "int", "int", "hex"], mmap],
  mmap2: [["hex", "size", "int", "int", "int", "hex"], mmap2],
  munmap: [["hex", "size"], munmap],
  mprotect: [["hex", "size", "int"], mprotect],

  time: [["hex"], time],
  times: [["hex"], times],
  gettimeofday: [["hex", "hex"], gettimeofday],
  clock_gettime: [["int", "hex"], clockGettime()],
  clock_gettime64: [["int", "hex"], clockGettime(8)],
  nanosleep: [["hex", "hex"], nanosleep],
  clock_nanosleep: [["int", "int", "hex", "hex"], clockNanosleep()],
  clock_nanosleep_time64: [["int", "int", "hex", "hex"], clockNanosleep(8)],

  exit: [["int"], exit],
  exit_group: [["int"], exit],
  clone: [["hex", "hex"], clone],
  execve: [["path", "hex"], execve],
  wait4: [["int", "hex", "int"], wait4],
  getpid: [[], getId],
  gettid: [[], getId],
  getuid: [[], getId],
  geteuid: [[], getId],
  getuid32: [[], getId],
  geteuid32: [[], getId],
  set_tid_address: [["hex"], getId],
  set_tls: [["hex"], setTls],
  uname: [["hex"], uname],
  futex: [["hex", "int", "int"], accept],
  futex_time64: [["hex", "int", "int"], accept],
  kill: [["int", "int"], kill],
  tgkill: [["int", "int", "int"], tgkill],
  rt_sigaction: [["int", "hex", "hex"], sigaction],
  rt_sigprocmask: [["int", "hex", "hex"], sigprocmask],
};

export function findSystemCall(name: string, isChild = false): SystemCall {
  if (isChild && !CALLS_OF_A_CHILD.includes(name)) return MISSING;
  return TABLE[name] ?? MISSING;
}
