/** Tries a jail from the inside. */

import { readFile } from "node:fs/promises";
import { z } from "zod";
import { build } from "../../toolchain/build.js";
import { faultOf } from "../../toolchain/fault.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import type { Workshop } from "../../toolchain/workshop.js";
import { job } from "../job.js";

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
