/** A turn of a program from `/asm`: a cartridge's turn, with warnings and the registers at a stop. */

import { shortened } from "../../core/text.js";
import { floatsOf } from "../../emulator/arch/architecture.js";
import type { CpuBudget } from "../../emulator/cpu-budget.js";
import type { Emulator } from "../../emulator/emulator.js";
import type { Input } from "../../emulator/keyboard.js";
import type { Process } from "../../emulator/process.js";
import type { Program } from "../../emulator/program.js";
import { spawn } from "../../emulator/spawn.js";
import { describeCrash } from "../../programs/crash-wording.js";
import { REPORT_MAX } from "../../programs/played.js";
import { type RegisterValues, valuesOf } from "../../programs/registers.js";
import { playTurn, type TurnJob } from "../../programs/turn.js";
import { placedWarnings } from "../../programs/warnings.js";
import type { Ran } from "./ran.js";

export interface SourceJob {
  readonly argv: readonly string[];
  readonly seed: Uint8Array;
  /** Undefined for the first turn. */
  readonly next?: Extract<TurnJob, { input: Input }>;
  /** All that has been typed, this turn's included. Warnings come from a replay of it. */
  readonly inputs: readonly Input[];
}

function valuesIn(emulator: Emulator, process: Process): Promise<RegisterValues> {
  const { architecture } = process.program.executable.file;
  return emulator.lend(process.program, async (machine) => {
    machine.switchTo(process);
    const floats = floatsOf(architecture, machine.cpu);
    return valuesOf({ registers: architecture.inspect(machine.cpu), floats });
  });
}

/** @param first the same process at its start */
export async function changedRegisters(
  emulator: Emulator,
  first: Process,
  last: Process,
): Promise<RegisterValues> {
  const before = new Map((await valuesIn(emulator, first)).registers);
  const after = await valuesIn(emulator, last);
  return {
    ...after,
    registers: after.registers.filter(([name, value]) => before.get(name) !== value),
  };
}

export async function runSource(
  emulator: Emulator,
  program: Program,
  job: SourceJob,
  budget: CpuBudget,
): Promise<Ran> {
  const { argv, seed, next, inputs } = job;
  const { played, process, stop } = await playTurn(
    emulator,
    program,
    next ?? { argv, seed },
    budget,
  );
  const isAtStop = stop.kind === "exited" && stop.isAtStop;
  return {
    ...played,
    report:
      stop.kind === "killed"
        ? shortened(describeCrash(stop.crash, { withRemedy: false }), REPORT_MAX)
        : undefined,
    changed: isAtStop
      ? await changedRegisters(emulator, spawn(program, argv, seed), process)
      : undefined,
    warnings: await placedWarnings(emulator.engine, spawn(program, argv, seed), inputs),
  };
}
