import { REG } from "../arch/arm.js";
import { Killed } from "../limits.js";
import { type Caller, type Handler, pack } from "./call.js";
import { endChild } from "./child.js";
import { Errno } from "./errno.js";

const ID = 1000;
const UTS_FIELD = 65;
const SIGNAL_MAX = 64;
const SIGSET_SIZE = 8;
const MASK = 0;
const SIG = { BLOCK: 0, UNBLOCK: 1 } as const;
const SIG_IGN = 1;
const SIGABRT = 6;
const SIGFPE = 8;
/** SIGKILL and SIGSTOP. */
const UNCATCHABLE: readonly number[] = [9, 19];
/** SIGCHLD, SIGCONT, SIGURG and SIGWINCH. */
const IGNORED_BY_DEFAULT: readonly number[] = [17, 18, 23, 28];

export const exit: Handler = (caller, status) => {
  if (caller.kernel.parent) return endChild(caller, caller.kernel.parent, status);
  caller.turn.stop = { kind: "exited", status: status & 0xff };
  return 0;
};

/** One number serves for the process, its thread and its user. */
export const getId: Handler = () => ID;

/** An older static glibc will not start without the kernel's version. */
export const uname: Handler = ({ memory, architecture }, address) => {
  const fields = ["Linux", "armcade", "6.1.0", "#1", architecture.machine, ""];
  memory.write(address, Buffer.from(fields.map((field) => field.padEnd(UTS_FIELD, "\0")).join("")));
  return 0;
};

export const sigaction: Handler = (caller, signal, action, old) => {
  const { kernel, memory, architecture } = caller;
  if (signal < 1 || signal > SIGNAL_MAX) throw new Errno("EINVAL");
  // The handler, its flags and its restorer, and then its mask.
  const size = 3 * architecture.wordSize + SIGSET_SIZE;
  const before = kernel.signals.get(signal) ?? new Uint8Array(size);
  if (action) kernel.signals.set(signal, memory.read(action, size));
  if (old) memory.write(old, before);
  return 0;
};

export const sigprocmask: Handler = ({ kernel, memory }, how, set, old) => {
  const before = kernel.signals.get(MASK) ?? new Uint8Array(SIGSET_SIZE);
  const change = (bits: number, at: number): number => {
    const were = before[at] ?? 0;
    return how === SIG.BLOCK ? were | bits : how === SIG.UNBLOCK ? were & ~bits : bits;
  };
  if (set) kernel.signals.set(MASK, memory.read(set, SIGSET_SIZE).map(change));
  if (old) memory.write(old, before);
  return 0;
};

/** Only 32-bit ARM has this call. */
export const setTls: Handler = ({ cpu }, address) => {
  cpu.reg_write_i32(REG.TPIDRURO, address);
  return 0;
};

function isIgnored({ kernel, architecture }: Caller, signal: number): boolean {
  if (UNCATCHABLE.includes(signal)) return false;
  const handler = kernel.signals.get(signal)?.subarray(0, architecture.wordSize);
  const ignore = Buffer.from(pack(architecture.wordSize, SIG_IGN));
  return IGNORED_BY_DEFAULT.includes(signal) || (!!handler && ignore.equals(handler));
}

/** Handlers are never run, and there is nobody else to signal: a signal is ignored, or ends the process. */
export const kill: Handler = (caller, _process, signal) => {
  if (signal < 0 || signal > SIGNAL_MAX) throw new Errno("EINVAL");
  if (signal === 0 || isIgnored(caller, signal)) return 0;
  if (signal === SIGABRT) throw new Killed({ kind: "abort" });
  throw new Killed(signal === SIGFPE ? { kind: "division" } : { kind: "signal", number: signal });
};

export const tgkill: Handler = (caller, _group, thread, signal) => kill(caller, thread, signal);
