import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { CpuBudget } from "../../../src/emulator/cpu-budget.js";
import { exactEngine } from "../../../src/emulator/debug/exact-engine.js";
import { Emulator } from "../../../src/emulator/emulator.js";
import { packProgram } from "../../../src/emulator/program.js";
import { debug } from "../../../src/features/debugger/act.js";
import { emulator } from "../../support/engines.js";
import { assemble } from "../../support/guests.js";

test("a cached run does not keep its machine, which on wasm holds 40 MB even when closed", async () => {
  const exact = new Emulator(exactEngine(emulator.engine), 1);
  const machines = [];
  for (const id of ["1", "2"]) {
    const program = packProgram(assemble(`_start: mov r0, #${id}; mov r7, #1; svc 0`), new Map());
    const state = { position: [0, 0], earliest: [0, 0], breakpoints: [], changed: [] };
    const job = { id, argv: [], seed: "", inputs: [], state, action: { kind: "open", at: "main" } };
    await debug(job, { exactEmulator: exact, emulator, program, budget: new CpuBudget(60_000) });
    machines.push(await exact.lend(program, async (machine) => new WeakRef(machine)));
  }
  setFlagsFromString("--expose-gc");
  const aliveAfterCollecting = () => {
    runInNewContext("gc")();
    return machines.map((machine) => !!machine.deref());
  };
  await expect.poll(aliveAfterCollecting).toEqual([false, true]);
});
