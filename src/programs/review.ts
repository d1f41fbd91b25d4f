/** What a learner is told of their own run, beside its output. It runs in a worker. */

import { floatsOf } from "../emulator/arch/architecture.js";
import { placeOf } from "../emulator/crash.js";
import type { Crash } from "../emulator/crash-schema.js";
import { CodeMap } from "../emulator/debug/code-map.js";
import { loadDisassembler } from "../emulator/debug/disassembler.js";
import type { Inspector } from "../emulator/debug/inspector.js";
import { registerOf } from "../emulator/debug/register-names.js";
import { instructionsOf } from "../emulator/debug/static-code.js";
import { checkRun, type Findings } from "../emulator/debug/warnings.js";
import { partsWritten } from "../emulator/debug/writes.js";
import type { Emulator } from "../emulator/emulator.js";
import type { Input } from "../emulator/keyboard.js";
import { cloneProcess, type Process } from "../emulator/process.js";
import type { Program } from "../emulator/program.js";
import type { Stop } from "../emulator/turn.js";
import { type RegisterValues, valuesOf } from "./registers.js";
import { type PlacedWarning, placed } from "./warnings.js";

export interface Review {
  readonly warnings: PlacedWarning[];
  readonly crash?: Crash;
  /** At a stop: the flags, and the registers that the author's code wrote. */
  readonly changed?: RegisterValues;
}

/** The registers that any of the author's instructions writes, whether it ran or not. */
async function namedInCode({ executable }: Program): Promise<Set<string>> {
  const instructions = instructionsOf(
    executable,
    new CodeMap(executable),
    await loadDisassembler(),
  );
  const { architecture } = executable.file;
  return new Set(instructions.flatMap((each) => partsWritten(architecture, each).map(registerOf)));
}

/** The check may have ended early, so a register also counts if the code names it and it has changed. */
async function writtenRegisters(
  emulator: Emulator,
  last: Process,
  { written, first = last.registers }: Findings,
): Promise<RegisterValues> {
  const { architecture } = last.program.executable.file;
  const named = await namedInCode(last.program);
  return emulator.lend(last.program, async (machine) => {
    const read = (process: Process): Pick<Inspector, "registers" | "floats"> => {
      machine.switchTo(process);
      const { cpu } = machine;
      return { registers: architecture.inspect(cpu), floats: floatsOf(architecture, cpu) };
    };
    const [before, after] = [read(cloneProcess({ ...last, registers: first })), read(last)];
    const all = (processor: typeof before): Map<string, string> => {
      const { registers, floats } = valuesOf(processor, () => true);
      return new Map([...registers, ...floats]);
    };
    const [old, now, seen] = [all(before), all(after), [...written].map(registerOf)];
    const isShown = (name: string): boolean =>
      seen.includes(name) || (named.has(name) && old.get(name) !== now.get(name));
    const values = valuesOf(after, isShown);
    return { ...values, registers: values.registers.filter(([name]) => isShown(name)) };
  });
}

/**
 * Replays the run's start.
 * @param first the same process as `last`, before its first instruction. It is used up
 */
export async function reviewRun(
  emulator: Emulator,
  { first, last }: { first: Process; last: Process },
  inputs: readonly Input[],
  stop: Stop,
): Promise<Review> {
  const { executable } = first.program;
  const findings = await checkRun(emulator.engine, first, inputs);
  const warnings = placed(executable, findings.warnings);
  if (stop.kind === "exited" && stop.isAtStop)
    return { warnings, changed: await writtenRegisters(emulator, last, findings) };
  if (stop.kind !== "killed") return { warnings };
  const address = stop.crash.pc?.source ? undefined : findings.lastBeforeCrash;
  const lastOwn = address === undefined ? undefined : placeOf(new CodeMap(executable), address);
  return { warnings, crash: { ...stop.crash, lastOwn } };
}
