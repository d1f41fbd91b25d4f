/** Finds the jail that really works on this host, by trying each. */

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute } from "node:path";
import { uniq } from "es-toolkit/array";
import { noop } from "es-toolkit/function";
import { libraryFolders } from "../emulator/arch/architecture.js";
import { ARCHITECTURES } from "../emulator/arch/index.js";
import type { Engine } from "../emulator/engine.js";
import { READ_BY_WORKERS, shippedPath } from "../shipped.js";
import { withSharedLibraries } from "../toolchain/toolchain.js";
import { candidateJails, type Jail } from "./jail/jail.js";
import { CANARY, canRead, passes, probeJob } from "./jail/probe.js";
import type { Toolchains } from "./jail/workshop.js";
import { Workers } from "./pool.js";
import type { Confinement } from "./worker.js";

/** A proof takes well under a second on an idle host. */
const PROOF_MS = 2 * 60_000;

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
      let holds = false;
      try {
        const { worker, tools } = await probing;
        if (worker && !best.jail) best = { jail, readable };
        holds = worker && (tools || !toolchains);
        return holds;
      } finally {
        if (!holds) workers.close();
      }
    };
    if (await passes(jail, holdsAll)) return workers;
  }
  return new Workers(engine, {}, best);
}
