/**
 * Just enough of a child process for `system`. As after vfork, the child runs in its parent's
 * memory while the parent waits. It ends where it would have started the shell.
 */
import type { Parent } from "../process.js";
import { type Caller, type Handler, pack, unpack } from "./call.js";
import { Errno } from "./errno.js";
import { runShell } from "./shell.js";

const CHILD_ID = 1001;
/** CLONE_VM, CLONE_VFORK and SIGCHLD, as posix_spawn gives them. */
const SPAWN_FLAGS = 0x4111;
const SHELL = "/bin/sh";
/** `sh -c -- command` */
const SHELL_ARGUMENTS_MAX = 4;

/** None of these blocks or changes a descriptor, so a child is never saved and leaves no trace. */
export const CALLS_OF_A_CHILD: readonly string[] = [
  "rt_sigaction",
  "rt_sigprocmask",
  "execve",
  "exit",
  "exit_group",
];

/** Returns 0, since it is the child that goes on. */
export const clone: Handler = (caller, flags, stack) => {
  const { cpu, architecture, kernel } = caller;
  if (flags !== SPAWN_FLAGS || !stack) throw new Errno("ENOSYS");
  kernel.parent = { registers: architecture.saveRegisters(cpu), signals: new Map(kernel.signals) };
  architecture.setStackPointer(cpu, stack);
  return 0;
};

/** Goes back to the parent, and returns what its `clone` does. */
export function endChild(caller: Caller, parent: Parent, status: number): number {
  const { cpu, architecture, kernel } = caller;
  architecture.loadRegisters(cpu, parent.registers);
  Object.assign(kernel, { parent: undefined, signals: parent.signals, childStatus: status & 0xff });
  return CHILD_ID;
}

export const execve: Handler = (caller, path, argv) => {
  const { memory, kernel, architecture } = caller;
  if (!kernel.parent) throw new Errno("ENOSYS");
  if (memory.readString(path) !== SHELL) throw new Errno("ENOENT");
  const { wordSize } = architecture;
  let command = "";
  for (let index = 0; index < SHELL_ARGUMENTS_MAX; index++) {
    const [argument] = unpack(caller, argv + index * wordSize, wordSize, 1);
    if (!argument) break;
    command = memory.readString(argument);
  }
  return endChild(caller, kernel.parent, runShell(caller, command));
};

export const wait4: Handler = ({ kernel, memory }, _child, status) => {
  if (kernel.childStatus === undefined) throw new Errno("ENOSYS");
  if (status) memory.write(status, pack(4, kernel.childStatus << 8));
  kernel.childStatus = undefined;
  return CHILD_ID;
};
