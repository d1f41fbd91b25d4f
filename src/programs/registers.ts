/** Registers as a worker reports them. */

import { z } from "zod";
import { floatsOf } from "../emulator/arch/architecture.js";
import type { Inspector } from "../emulator/debug/inspector.js";
import type { Emulator } from "../emulator/emulator.js";
import type { Process } from "../emulator/process.js";

const FLAGS_REGISTERS: readonly string[] = ["cpsr", "nzcv"];
const name = z.string().regex(/^\w{1,4}$/);
/** In hex. */
const values = z.array(z.tuple([name, z.string().regex(/^[\da-f]{1,16}$/)])).max(40);

export const registersSchema = z.object({
  wordSize: z.literal([4, 8]),
  registers: values,
  /** d0 to d31, less those that are zero. */
  floats: values,
  flags: z.array(z.tuple([name, z.boolean()])).max(4),
});
export type RegisterValues = z.infer<typeof registersSchema>;

export function valuesOf(processor: Pick<Inspector, "registers" | "floats">): RegisterValues {
  const { registers, floats } = processor;
  const status = FLAGS_REGISTERS.map((each) => registers.get(each)).find(Boolean) ?? 0n;
  return {
    wordSize: registers.has("x0") ? 8 : 4,
    registers: [...registers]
      .filter(([each]) => each !== "pc" && !FLAGS_REGISTERS.includes(each))
      .map(([each, value]) => [each, value.toString(16)]),
    floats: floats.flatMap((bits, index) =>
      bits ? [[`d${index}`, bits.toString(16)] as [string, string]] : [],
    ),
    flags: [..."NZCV"].map((flag, at) => [flag, ((status >> BigInt(31 - at)) & 1n) === 1n]),
  };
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
  const registers = after.registers.filter(([name, value]) => before.get(name) !== value);
  return { ...after, registers };
}
