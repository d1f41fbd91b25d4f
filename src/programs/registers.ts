/** Registers as a worker reports them. */

import { z } from "zod";
import type { Inspector } from "../emulator/debug/inspector.js";

const FLAGS_REGISTERS: readonly string[] = ["cpsr", "nzcv"];
const name = z.string().regex(/^\w{1,4}$/);
/** In hex. */
const values = z.array(z.tuple([name, z.string().regex(/^[\da-f]{1,16}$/)])).max(40);

export const registersSchema = z.object({
  wordSize: z.literal([4, 8]),
  registers: values,
  /** Some of d0 to d31. */
  floats: values,
  flags: z.array(z.tuple([name, z.boolean()])).max(4),
});
export type RegisterValues = z.infer<typeof registersSchema>;

/** @param isShown which floating-point registers to include */
export function valuesOf(
  processor: Pick<Inspector, "registers" | "floats">,
  isShown = (_name: string, bits: bigint): boolean => bits !== 0n,
): RegisterValues {
  const { registers, floats } = processor;
  const status = FLAGS_REGISTERS.map((each) => registers.get(each)).find(Boolean) ?? 0n;
  return {
    wordSize: registers.has("x0") ? 8 : 4,
    registers: [...registers]
      .filter(([each]) => each !== "pc" && !FLAGS_REGISTERS.includes(each))
      .map(([each, value]) => [each, value.toString(16)]),
    floats: floats.flatMap((bits, index) =>
      isShown(`d${index}`, bits) ? [[`d${index}`, bits.toString(16)] as [string, string]] : [],
    ),
    flags: [..."NZCV"].map((flag, at) => [flag, ((status >> BigInt(31 - at)) & 1n) === 1n]),
  };
}
