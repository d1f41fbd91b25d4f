/** Runs the GNU tools in a jail of their own, under limits. */

import { once } from "node:events";
import { uniq } from "es-toolkit/array";
import { MiB } from "../../emulator/limits.js";
import {
  findGnuTools,
  findProgram,
  type Toolchain,
  withSharedLibraries,
} from "../../toolchain/toolchain.js";
import type { Workshop } from "../../toolchain/workshop.js";
import { type Jail, startJailed } from "./jail.js";

const LIMITS = { cpu: 5, as: 512 * MiB, fsize: 8 * MiB, nofile: 256, core: 0 };
const OUTPUT_MAX = 64 * 1024;
const OUT_OF_ROOM = /memory exhausted|out of memory|File too large|Cannot allocate memory/i;

/** The installed tools, and what limits them. It is plain data, for a worker's command line. */
export interface Toolchains {
  readonly installed: readonly Toolchain[];
  /** prlimit, and then the libraries that it loads. */
  readonly limiter: readonly string[];
}

export async function findToolchains(): Promise<Toolchains> {
  const prlimit = findProgram("prlimit");
  const [installed, limiter] = await Promise.all([
    findGnuTools(),
    prlimit ? withSharedLibraries([prlimit]) : [],
  ]);
  return { installed, limiter };
}

export function openWorkshop(
  jail: Jail | undefined,
  { installed, limiter }: Toolchains,
  scratch: string,
  signal?: AbortSignal,
): Workshop {
  const limits = Object.entries(LIMITS).map(([name, most]) => `--${name}=${most}`);
  const limited = limiter[0] ? [limiter[0], ...limits] : [];
  return {
    toolchains: installed,
    scratch,
    async run(command, { tools, folder, cwd }) {
      signal?.throwIfAborted();
      const readable = uniq([...tools.readable, ...limiter]);
      const cell = { readable, writable: folder, cwd, isWorker: false };
      const { child } = startJailed(jail, cell, [...limited, ...command]);
      const kill = (): boolean => child.kill("SIGKILL");
      let [output, printed] = ["", ""];
      child.stdin.on("error", () => {}).end();
      child.stdout.setEncoding("utf8").on("data", (text: string) => {
        if (printed.length < LIMITS.fsize) printed += text;
        else kill();
      });
      child.stderr?.setEncoding("utf8").on("data", (text: string) => {
        if (output.length < OUTPUT_MAX) output += text;
        else kill();
      });
      signal?.addEventListener("abort", kill);
      const [status] = await once(child, "close").finally(() =>
        signal?.removeEventListener("abort", kill),
      );
      signal?.throwIfAborted();
      // A tool that was stopped for its many errors has said enough.
      const wasKilled = (status === null || status > 128) && output.length < OUTPUT_MAX;
      return {
        succeeded: status === 0,
        isOverLimit: status !== 0 && (wasKilled || OUT_OF_ROOM.test(output)),
        output,
        printed,
      };
    },
  };
}
