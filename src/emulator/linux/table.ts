import type { SystemCall } from "./call.js";
import { clockGettime, clockNanosleep, gettimeofday, nanosleep, time } from "./clock.js";
import { Errno } from "./errno.js";
import { close, getrandom, llseek, lseek, open, openat, read, vectored, write } from "./files.js";
import { brk, mmap2, mprotect, munmap } from "./memory.js";
import { poll, select } from "./poll.js";
import { access, fstat64, ioctl, stat64, statx } from "./status.js";
import { exit, getId, kill, setTls, tgkill } from "./task.js";

/** For calls whose effect nothing here could observe. */
function accept(): number {
  return 0;
}

/** libc manages without these. They have rows so that a trace can name them. */
function missing(): never {
  throw new Errno("ENOSYS");
}

const TABLE: Readonly<Record<number, SystemCall>> = {
  1: ["exit", ["int"], exit],
  2: ["fork", [], missing],
  3: ["read", ["int", "received", "int"], read],
  4: ["write", ["int", "sent", "int"], write],
  5: ["open", ["path", "flags"], open],
  6: ["close", ["int"], close],
  11: ["execve", ["path", "hex", "hex"], missing],
  13: ["time", ["hex"], time],
  19: ["lseek", ["int", "int", "int"], lseek],
  20: ["getpid", [], getId],
  33: ["access", ["path", "int"], access],
  37: ["kill", ["int", "int"], kill],
  45: ["brk", ["hex"], brk],
  54: ["ioctl", ["int", "hex", "hex"], ioctl],
  78: ["gettimeofday", ["hex", "hex"], gettimeofday],
  85: ["readlink", ["path", "hex", "int"], missing],
  91: ["munmap", ["hex", "int"], munmap],
  120: ["clone", ["hex"], missing],
  122: ["uname", ["hex"], missing],
  125: ["mprotect", ["hex", "int", "hex"], mprotect],
  140: ["_llseek", ["int", "int", "int", "hex", "int"], llseek],
  142: ["_newselect", ["int", "hex", "hex", "hex", "hex"], select],
  145: ["readv", ["int", "hex", "int"], vectored(read)],
  146: ["writev", ["int", "hex", "int"], vectored(write)],
  162: ["nanosleep", ["hex", "hex"], nanosleep],
  163: ["mremap", ["hex", "int", "int", "hex"], missing],
  168: ["poll", ["hex", "int", "int"], poll],
  174: ["rt_sigaction", ["int", "hex", "hex"], accept],
  175: ["rt_sigprocmask", ["int", "hex", "hex"], accept],
  191: ["ugetrlimit", ["int", "hex"], missing],
  192: ["mmap2", ["hex", "int", "hex", "hex", "int", "int"], mmap2],
  195: ["stat64", ["path", "hex"], stat64],
  197: ["fstat64", ["int", "hex"], fstat64],
  199: ["getuid32", [], getId],
  201: ["geteuid32", [], getId],
  224: ["gettid", [], getId],
  240: ["futex", ["hex", "int", "int"], accept],
  248: ["exit_group", ["int"], exit],
  256: ["set_tid_address", ["hex"], missing],
  263: ["clock_gettime", ["int", "hex"], clockGettime(32)],
  265: ["clock_nanosleep", ["int", "int", "hex", "hex"], clockNanosleep(32)],
  268: ["tgkill", ["int", "int", "int"], tgkill],
  281: ["socket", ["int", "int", "int"], missing],
  322: ["openat", ["directory", "path", "flags"], openat],
  335: ["pselect6", ["int", "hex", "hex", "hex", "hex"], select],
  338: ["set_robust_list", ["hex", "int"], missing],
  384: ["getrandom", ["received", "int", "int"], getrandom],
  397: ["statx", ["directory", "path", "hex", "hex", "hex"], statx],
  398: ["rseq", ["hex", "int", "int", "hex"], missing],
  403: ["clock_gettime64", ["int", "hex"], clockGettime(64)],
  407: ["clock_nanosleep_time64", ["int", "int", "hex", "hex"], clockNanosleep(64)],
  413: ["pselect6_time64", ["int", "hex", "hex", "hex", "hex"], select],
  422: ["futex_time64", ["hex", "int", "int"], accept],
  983045: ["set_tls", ["hex"], setTls], // 0xf0005, private to ARM
};

export function isSystemCall(number: number): boolean {
  return number in TABLE;
}

export function findSystemCall(number: number): SystemCall {
  return TABLE[number] ?? [`syscall_${number}`, ["hex", "hex", "hex"], missing];
}
