/** Tries a jail from the inside. */

import { readFile } from "node:fs/promises";
import { retry } from "es-toolkit/function";
import { z } from "zod";
import { build } from "../../toolchain/build.js";
import { faultOf } from "../../toolchain/fault.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import type { Workshop } from "../../toolchain/workshop.js";
import { job } from "../job.js";
import { candidateJails, type Jail } from "./jail.js";
import { openWorkshop, type Toolchains } from "./workshop.js";

/** Every user may read this, so only a jail can keep a process from it. */
export const CANARY = "/etc/passwd";

export const canRead = (path: string): Promise<boolean> =>
  readFile(path).then(
    () => true,
    () => false,
  );

/** Both architectures take this, and it needs their libc. */
const MAIN = ".global main\nmain: bl getpid";

/** Whether each toolchain can build a program, and cannot read the canary. */
export async function holdsTools(workshop: Workshop): Promise<boolean> {
  const holds = async ({ architecture }: Toolchain): Promise<boolean> => {
    const faultIncluding = (path: string): Promise<string | undefined> =>
      build(
        workshop,
        new Map([["probe.s", Buffer.from(`${MAIN}\n.data\n.incbin "${path}"`)]]),
        architecture,
      ).then(
        () => undefined,
        (error) => faultOf(error).kind,
      );
    const [own, outside] = await Promise.all(["probe.s", CANARY].map(faultIncluding));
    return !own && outside === "errors";
  };
  return (await Promise.all(workshop.toolchains.map(holds))).every(Boolean);
}

/** Whether the jail holds the worker, and its tools. */
export const probeJob = job(
  "jail: probe",
  z.object({ worker: z.boolean(), tools: z.boolean() }),
  async (_: null, { workshop }) => ({
    worker: !(await canRead(CANARY)),
    tools: !!workshop && (await holdsTools(workshop)),
  }),
);

/**
 * A busy host can fail a proof by chance, so it is tried again. Running out of time proves nothing
 * either way, and is thrown.
 */
export function passes(jail: Jail, proof: () => Promise<boolean>): Promise<boolean> {
  const attempt = async (): Promise<boolean> =>
    (await proof()) || Promise.reject(new Error("The jail did not hold."));
  return retry(attempt, { retries: 2, delay: 200 }).catch((error) => {
    if (error.name !== "TimeoutError") return false;
    throw new Error(
      `This host is too busy to prove ${jail.kind}. Try again when it has less to do.`,
    );
  });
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
