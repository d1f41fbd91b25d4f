/** Starts a process with no network, no environment, and only the files that it is given. */

import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Duplex, Readable, Writable } from "node:stream";
import { json } from "node:stream/consumers";
import { shippedPath } from "../../shipped.js";
import { findProgram } from "../../toolchain/toolchain.js";
import { hasSeccomp, seccompFilter } from "./seccomp.js";

export type Jail =
  { readonly kind: "bubblewrap"; readonly program: string } | { readonly kind: "Landlock" };

/** What one jailed process may reach. */
export interface Cell {
  /** Files and folders, by their absolute paths. */
  readonly readable: readonly string[];
  readonly writable: string;
  readonly cwd: string;
  /** A worker may start processes, and so jail its tools. A tool may start none. */
  readonly isWorker: boolean;
}

export interface Started {
  /** Only a tool has a stderr. */
  readonly child: ChildProcessByStdio<Writable, Readable, Readable | null>;
  /** Of the command itself, which under bubblewrap is a child of `child`. Undefined if it never ran. */
  readonly pid: Promise<number | undefined>;
}

/** bubblewrap writes a worker's pid here, and reads a tool's seccomp filter. */
const EXTRA_STREAM = 3;
const NOBODY = "65534";
/** Node would otherwise read the host's OpenSSL settings, which a jail hides. */
export const NODE = [process.execPath, "--openssl-config=/dev/null"];

export const JAIL_ADVICE =
  "Install bubblewrap (sudo apt-get install bubblewrap) and allow user namespaces, or use Linux 5.13 or later with Landlock on. Docker forbids bubblewrap, so on a kernel with no Landlock, such as Raspberry Pi OS's, run Armcade outside Docker.";

/** The jails that this host might have, the stronger first. */
export function candidateJails(): Jail[] {
  if (!hasSeccomp) return [];
  const program = findProgram("bwrap");
  return [...(program ? [{ kind: "bubblewrap", program } as const] : []), { kind: "Landlock" }];
}

/** A path inside a mounted folder is there already, and bubblewrap will not mount on a symbolic link. */
const outermost = (paths: readonly string[]): string[] =>
  paths.filter((path) => !paths.some((folder) => path.startsWith(`${folder}/`)));

function bubblewrapOptions({ readable, writable, cwd, isWorker }: Cell): string[] {
  // A bubblewrap inside this one needs /proc and /dev. The worker's folder is its own, in memory.
  const workerMounts = ["--proc", "/proc", "--dev", "/dev", "--tmpfs", writable];
  return [
    ...["--unshare-all", "--unshare-user", "--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"],
    ...["--die-with-parent", "--clearenv"],
    ...(isWorker
      ? ["--as-pid-1", "--info-fd", `${EXTRA_STREAM}`, ...workerMounts]
      : ["--seccomp", `${EXTRA_STREAM}`, "--bind", writable, writable]),
    ...outermost(readable).flatMap((path) => ["--ro-bind", path, path]),
    ...["--remount-ro", "/", "--chdir", cwd, "--"],
  ];
}

/** With no jail, the process only lacks an environment. */
export function startJailed(
  jail: Jail | undefined,
  cell: Cell,
  command: readonly string[],
): Started {
  const jailer =
    jail?.kind === "bubblewrap"
      ? [jail.program, ...bubblewrapOptions(cell)]
      : jail
        ? [...NODE, shippedPath("dist/workers/jail/landlock.js"), JSON.stringify(cell)]
        : [];
  const [program = "", ...args] = [...jailer, ...command];
  const isWrapped = jail?.kind === "bubblewrap";
  const child = spawn(program, args, {
    env: {},
    cwd: cell.cwd,
    stdio: ["pipe", "pipe", cell.isWorker ? "ignore" : "pipe", isWrapped ? "pipe" : "ignore"],
    // In a session of its own it has no terminal, and Ctrl-C leaves it to finish the pending moves.
    detached: isWrapped && cell.isWorker,
    windowsHide: true,
  }) as Started["child"];
  const extra = (child.stdio[EXTRA_STREAM] as Duplex | null)?.on("error", () => {});
  if (extra && cell.isWorker) {
    const info = json(extra) as Promise<{ "child-pid": number }>;
    return { child, pid: info.then((all) => all["child-pid"]).catch(() => undefined) };
  }
  extra?.end(seccompFilter(false)).resume();
  return { child, pid: Promise.resolve(child.pid) };
}
