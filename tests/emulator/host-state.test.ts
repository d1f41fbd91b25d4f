import { describe, expect, test } from "vitest";
import { loadExecutable } from "../../src/emulator/elf/executable.js";
import { DEFAULT_LIMITS } from "../../src/emulator/limits.js";
import { spawn } from "../../src/emulator/spawn.js";
import { absentEngines, emulator } from "../support/engines.js";
import { assemble64 } from "../support/guests.js";

/** What the code leaves in x19 and x20, in a process with that seed. */
async function valuesAfter(code, seed) {
  const executable = loadExecutable(
    assemble64(`.arch armv8.5-a+rng; _start: ${code}; stp x19, x20, [sp, -16]!
      mov x0, 1; mov x1, sp; mov x2, 16; mov x8, 64; svc 0; mov x8, 93; svc 0`),
  );
  const program = { executable, files: new Map(), limits: DEFAULT_LIMITS };
  const process = spawn(program, ["a.out"], new Uint8Array(32).fill(seed));
  const { output } = await emulator.run(process, new Uint8Array());
  return [output.readBigUInt64LE(0), output.readBigUInt64LE(8)];
}

// unicorn.js has no rndr, and there the counter is an illegal instruction.
describe.skipIf(absentEngines.includes("native"))(
  "nothing that a guest reads is the host's",
  () => {
    test.each(["cntvct_el0", "rndr", "rndrrs"])("%s follows from the seed", async (register) => {
      const code = `mrs x19, ${register}; mrs xzr, ${register}; mrs x30, ${register}; mov x20, x30`;
      const values = await valuesAfter(code, 1);
      expect(values[0]).not.toBe(values[1]);
      expect(await valuesAfter(code, 1)).toEqual(values);
      expect(await valuesAfter(code, 2)).not.toEqual(values);
    });

    test("the counter keeps the virtual clock's time", async () => {
      const sleep = "mov x0, 3; stp x0, xzr, [sp, -16]!; mov x0, sp; mov x8, 101; svc 0";
      const [counts, frequency] = await valuesAfter(
        `mrs x9, cntvct_el0; ${sleep}; mrs x19, cntvct_el0; sub x19, x19, x9; mrs x20, cntfrq_el0`,
        1,
      );
      expect(counts / frequency).toBe(3n);
    });

    test("rndr says that it succeeded", async () => {
      expect(await valuesAfter("cmp x0, x0; mrs x0, rndr; mrs x19, nzcv", 1)).toEqual([0n, 0n]);
    });
  },
);
