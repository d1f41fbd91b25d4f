import { createRequire } from "node:module";
import { once } from "es-toolkit/function";
import type { InstructionSet } from "../arch/architecture.js";
import { aarch64Flow, armFlow, type Flow } from "../arch/flow.js";
import { withoutThumbBit } from "../arch/thumb.js";

export interface Instruction {
  readonly address: number;
  readonly size: number;
  /** As in `ldr r0, [r1]`. */
  readonly text: string;
  /** Absent for bytes that are no instruction. */
  readonly kind?: Flow["kind"];
  /** Where a direct call or branch leads, without the Thumb bit. */
  readonly target?: number;
}

/** The part of capstone.js that we use. */
interface Capstone extends Record<`${"ARCH" | "MODE" | "OPT"}_${string}`, number> {
  Capstone: new (
    arch?: number,
    mode?: number,
  ) => {
    option(option?: number, value?: number): void;
    disasm(
      bytes: Uint8Array,
      address: number,
    ): { address: number | bigint; size: number; mnemonic: string; op_str: string }[];
  };
}

/** Decodes instructions until the bytes end or are invalid. */
export type Disassemble = (set: InstructionSet, bytes: Uint8Array, at: number) => Instruction[];

/** @param code from the instruction on */
function flowOf(
  set: InstructionSet,
  code: Uint8Array,
  address: number,
): Pick<Instruction, "kind" | "target"> {
  const halfword = (offset: number): number => (code[offset] ?? 0) + 256 * (code[offset + 1] ?? 0);
  const decode = set === "aarch64" ? aarch64Flow : armFlow;
  const { kind, target } = decode(address + Number(set === "thumb"), halfword);
  return { kind, target: target && withoutThumbBit(target) };
}

export const loadDisassembler: () => Promise<Disassemble> = once(async () => {
  const capstone: Capstone = await createRequire(import.meta.url)("@alexaltea/capstone-js")();
  const decoders = {
    arm: new capstone.Capstone(capstone.ARCH_ARM, capstone.MODE_V8),
    thumb: new capstone.Capstone(
      capstone.ARCH_ARM,
      Number(capstone.MODE_THUMB) | Number(capstone.MODE_V8),
    ),
    aarch64: new capstone.Capstone(capstone.ARCH_ARM64, capstone.MODE_ARM),
  };
  // r9 to r12, as the list of registers has them, and not sb, sl, fp and ip.
  for (const decoder of [decoders.arm, decoders.thumb])
    decoder.option(capstone.OPT_SYNTAX, capstone.OPT_SYNTAX_NOREGNAME);
  return (set: InstructionSet, bytes: Uint8Array, at: number): Instruction[] => {
    try {
      return decoders[set].disasm(bytes, at).map(({ address, size, mnemonic, op_str }) => ({
        address: Number(address),
        size,
        text: `${mnemonic} ${op_str}`.trim(),
        ...flowOf(set, bytes.subarray(Number(address) - at), Number(address)),
      }));
    } catch (thrown) {
      // capstone.js throws a string if even the first instruction is invalid.
      if (typeof thrown === "string") return [];
      throw thrown;
    }
  };
});
