/** Finds the jail that really works on this host, by trying each. */

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute } from "node:path";
import { uniq } from "es-toolkit/array";
import { noop, retry } from "es-toolkit/function";
import { libraryFolders } from "../emulator/arch/architecture.js";
import { ARCHITECTURES } from "../emulator/arch/index.js";
import type { Engine } from "../emulator/engine.js";
import { READ_BY_WORKERS, shippedPath } from "../shipped.js";
import { findProgram, withSharedLibraries } from "../toolchain/toolchain.js";
import type { Jail } from "./jail/jail.js";
import { CANARY, canRead, holdsTools, probeJob } from "./jail/probe.js";
import { hasSeccomp } from "./jail/seccomp.js";
import { openWorkshop, type Toolchains } from "./jail/workshop.js";
import { Workers } from "./pool.js";
import type { Confinement } from "./worker.js";

/** A proof takes well under a second on an idle host. */
const PROOF_MS = 2 * 60_000;
const PROOF_RETRIES = { retries: 2, delay: 200 };
export const JAIL_ADVICE =
  "Install bubblewrap (sudo apt-get install bubblewrap) and allow user namespaces, or use Linux 5.13 or later with Landlock on. Docker forbids bubblewrap, so on a kernel with no Landlock, such as Raspberry Pi OS's, run Armcade outside Docker.";

/** The jails that this host might have, the stronger first. */
export function candidateJails(): Jail[] {
  if (!hasSeccomp) return [];
  const program = findProgram("bwrap");
  return [...(program ? [{ kind: "bubblewrap", program } as const] : []), { kind: "Landlock" }];
}

/** Debian's Node keeps some of its own modules in files, and names them in its build's settings. */
function sharedBuiltIns(): string[] {
  return process.config.target_defaults.defines.flatMap(
    (define) => /^NODE_SHARED_BUILTIN_\w+=(.*)/.exec(define)?.[1] ?? [],
  );
}

async function workerFiles(
  { library }: Engine,
  jail: Jail,
  toolchains: Toolchains | undefined,
): Promise<string[]> {
  // koffi and Unicorn load the same libraries in a worker as they have here.
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  // A worker jails its own tools.
  const jailers = toolchains && jail.kind === "bubblewrap" ? [jail.program] : [];
  const paths = [
    ...(await withSharedLibraries([process.execPath, ...jailers])),
    ...["/etc/ld.so.cache", ...sharedObjects, ...READ_BY_WORKERS.map(shippedPath)],
    ...(createRequire(import.meta.url).resolve.paths("koffi") ?? []).filter((path) =>
      path.endsWith("node_modules"),
    ),
    library?.endsWith(".js") ? dirname(dirname(library)) : "",
    ...sharedBuiltIns(),
    ...ARCHITECTURES.flatMap(libraryFolders),
    ...(toolchains
      ? [...toolchains.limiter, ...toolchains.installed.flatMap(({ readable }) => readable)]
      : []),
  ].filter((path) => isAbsolute(path) && existsSync(path));
  return uniq(paths);
}

/**
 * A busy host can fail a proof by chance, so it is tried again. Running out of time proves nothing
 * either way, and is thrown.
 */
function passes(jail: Jail, proof: () => Promise<boolean>, onFailure = noop): Promise<boolean> {
  const attempt = async (): Promise<boolean> => {
    try {
      if (await proof()) return true;
      throw new Error("The jail did not hold.");
    } catch (error) {
      onFailure();
      throw error;
    }
  };
  return retry(attempt, PROOF_RETRIES).catch((error) => {
    if (error.name !== "TimeoutError") return false;
    throw new Error(
      `This host is too busy to prove ${jail.kind}. Try again when it has less to do.`,
    );
  });
}

/**
 * Starts a worker in each jail until one holds it, and returns a pool in that jail. The pool has the
 * toolchains only if the jail holds those too, and no jail if none holds a worker. The worker that
 * passed is left idle in it, so close the pool. Throws if the host is too busy to tell.
 * @param onWaiting called when a worker has been started, and this process has time for other work
 */
export async function proveJail(
  engine: Engine,
  toolchains?: Toolchains,
  candidates = candidateJails(),
  onWaiting = noop,
): Promise<Workers> {
  let best: Confinement = {};
  for (const jail of (await canRead(CANARY)) ? candidates : []) {
    const readable = await workerFiles(engine, jail, toolchains);
    const workers = new Workers(engine, {}, { jail, readable, toolchains });
    const holdsAll = async (): Promise<boolean> => {
      // On a busy host, a worker that gets no CPU has not hung.
      const options = { venue: "", signal: AbortSignal.timeout(PROOF_MS), stallMs: Infinity };
      const probing = workers.run(probeJob, null, options);
      onWaiting();
      const { worker, tools } = await probing;
      if (worker && !best.jail) best = { jail, readable };
      return worker && (tools || !toolchains);
    };
    if (await passes(jail, holdsAll, () => workers.close())) return workers;
  }
  return new Workers(engine, {}, best);
}

/** For the command line, which runs the tools with no worker between. Undefined if no jail holds them. */
export async function jailForTools(
  toolchains: Toolchains,
  scratch: string,
): Promise<Jail | undefined> {
  for (const jail of candidateJails())
    if (await passes(jail, () => holdsTools(openWorkshop(jail, toolchains, scratch)))) return jail;
  return undefined;
}
