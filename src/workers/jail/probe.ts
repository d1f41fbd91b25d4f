/** Tries a jail from the inside. */

import { readFile } from "node:fs/promises";
import { build } from "../../lab/build.js";
import { BuildError } from "../../lab/fault.js";
import type { Workshop } from "../../lab/workshop.js";

/** Every user may read this, so only a jail can keep a process from it. */
export const CANARY = "/etc/passwd";

export const canRead = (path: string): Promise<boolean> =>
  readFile(path).then(
    () => true,
    () => false,
  );

/** Whether the tools can build a program, and cannot read the canary. */
export async function holdsTools(workshop: Workshop): Promise<boolean> {
  const builds = (source: string): Promise<boolean> =>
    build(
      workshop,
      new Map([["probe.s", Buffer.from(source)]]),
      workshop.toolchains[0]?.architecture,
    ).then(
      () => true,
      (error) => (error instanceof BuildError ? false : Promise.reject(error)),
    );
  return (await builds('.incbin "probe.s"')) && !(await builds(`.incbin "${CANARY}"`));
}
