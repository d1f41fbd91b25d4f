import { type Handler, inAnyDirectory, type SystemCall } from "./call.js";
import * as child from "./child.js";
import * as clock from "./clock.js";
import * as descriptors from "./descriptors.js";
import { Errno } from "./errno.js";
import * as folder from "./folder.js";
import * as memory from "./memory.js";
import * as poll from "./poll.js";
import * as status from "./status.js";
import * as task from "./task.js";
import * as terminal from "./terminal.js";
import * as transfer from "./transfer.js";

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
  read: [["int", "received", "size"], transfer.read],
  write: [["int", "sent", "size"], transfer.write],
  readv: [["int", "hex", "int"], transfer.vectored(transfer.read)],
  writev: [["int", "hex", "int"], transfer.vectored(transfer.write)],
  lseek: [["int", "long", "int"], transfer.lseek],
  _llseek: [["int", "int", "size", "hex", "int"], transfer.llseek],
  ftruncate: [["int", "long"], transfer.ftruncate],
  ftruncate64: [["int", "hex", "size", "int"], transfer.ftruncate64],
  fsync: [["int"], accept],
  fdatasync: [["int"], accept],
  getrandom: [["received", "size", "int"], transfer.getrandom],

  open: [["path", "flags"], descriptors.open],
  openat: [["directory", "path", "flags"], inAnyDirectory(descriptors.open)],
  creat: [["path"], descriptors.creat],
  close: [["int"], descriptors.close],
  dup: [["int"], descriptors.dup],
  dup2: [["int", "int"], descriptors.dup2],
  dup3: [["int", "int"], descriptors.dup2],
  fcntl: [["int", "int", "int"], descriptors.fcntl],
  fcntl64: [["int", "int", "int"], descriptors.fcntl],
  ioctl: [["int", "hex", "hex"], terminal.ioctl],
  poll: [["hex", "size", "int"], poll.poll],
  ppoll: [["hex", "size", "hex"], poll.ppoll()],
  ppoll_time64: [["hex", "size", "hex"], poll.ppoll(8)],
  _newselect: [["int", "hex", "hex", "hex", "hex"], poll.select(undefined, clock.MICROSECONDS)],
  pselect6: [["int", "hex", "hex", "hex", "hex"], poll.select()],
  pselect6_time64: [["int", "hex", "hex", "hex", "hex"], poll.select(8)],

  access: [["path", "int"], status.access],
  faccessat: [["directory", "path", "int"], inAnyDirectory(status.access)],
  stat64: [["path", "hex"], status.stat],
  lstat64: [["path", "hex"], status.stat],
  fstat: [["int", "hex"], status.fstat],
  fstat64: [["int", "hex"], status.fstat],
  fstatat64: [["directory", "path", "hex", "int"], status.fstatat],
  newfstatat: [["directory", "path", "hex", "int"], status.fstatat],
  statx: [["directory", "path", "int", "hex", "hex"], status.statx],
  unlink: [["path"], folder.unlink],
  unlinkat: [["directory", "path"], inAnyDirectory(folder.unlink)],
  rename: [["path", "path"], folder.rename],
  renameat: [["directory", "path", "directory", "path"], folder.renameat],
  mkdir: [["path"], folder.mkdir],
  mkdirat: [["directory", "path"], inAnyDirectory(folder.mkdir)],
  getcwd: [["hex", "size"], folder.getcwd],

  brk: [["hex"], memory.brk],
  mmap: [["hex", "size", "int", "int", "int", "hex"], memory.mmap],
  mmap2: [["hex", "size", "int", "int", "int", "hex"], memory.mmap2],
  munmap: [["hex", "size"], memory.munmap],
  mprotect: [["hex", "size", "int"], memory.mprotect],

  time: [["hex"], clock.time],
  times: [["hex"], clock.times],
  gettimeofday: [["hex", "hex"], clock.gettimeofday],
  clock_gettime: [["int", "hex"], clock.clockGettime()],
  clock_gettime64: [["int", "hex"], clock.clockGettime(8)],
  nanosleep: [["hex", "hex"], clock.nanosleep],
  clock_nanosleep: [["int", "int", "hex", "hex"], clock.clockNanosleep()],
  clock_nanosleep_time64: [["int", "int", "hex", "hex"], clock.clockNanosleep(8)],

  exit: [["int"], task.exit],
  exit_group: [["int"], task.exit],
  clone: [["hex", "hex"], child.clone],
  execve: [["path", "hex"], child.execve],
  wait4: [["int", "hex", "int"], child.wait4],
  getpid: [[], task.getId],
  gettid: [[], task.getId],
  getuid: [[], task.getId],
  geteuid: [[], task.getId],
  getuid32: [[], task.getId],
  geteuid32: [[], task.getId],
  set_tid_address: [["hex"], task.getId],
  set_tls: [["hex"], task.setTls],
  uname: [["hex"], task.uname],
  futex: [["hex", "int", "int"], accept],
  futex_time64: [["hex", "int", "int"], accept],
  kill: [["int", "int"], task.kill],
  tgkill: [["int", "int", "int"], task.tgkill],
  rt_sigaction: [["int", "hex", "hex"], task.sigaction],
  rt_sigprocmask: [["int", "hex", "hex"], task.sigprocmask],
};

export function findSystemCall(name: string, isChild: boolean): SystemCall {
  if (isChild && !child.CALLS_OF_A_CHILD.includes(name)) return MISSING;
  return TABLE[name] ?? MISSING;
}
