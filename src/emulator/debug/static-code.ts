/** Reads instructions from the executable's file, so that a hook can ask about them without touching the machine. */

import type { InstructionSet } from "../arch/architecture.js";
import { ALWAYS } from "../arch/thumb.js";
import { bytesAt, type Executable } from "../elf/executable.js";
import type { CodeMap } from "./code-map.js";
import type { Disassemble, Instruction } from "./disassembler.js";

export interface Decoded extends Instruction {
  /** An ARM instruction's condition. A hook never sees a Thumb instruction that is skipped. */
  readonly condition?: number;
}

/** By the letter of their mapping symbols. */
const SETS: Readonly<Record<string, InstructionSet>> = {
  a: "arm",
  t: "thumb",
  x: "aarch64",
};

/** @param otherwise the instruction set, if the program is stripped */
export function decodeAt(
  executable: Executable,
  code: CodeMap,
  disassemble: Disassemble,
  address: number,
  otherwise: InstructionSet,
): Decoded {
  return decodeAs(executable, disassemble, address, SETS[code.kindAt(address) ?? ""] ?? otherwise);
}

export function decodeAs(
  executable: Executable,
  disassemble: Disassemble,
  address: number,
  set: InstructionSet,
): Decoded {
  return decode(disassemble, bytesAt(executable, address, 4), address, set);
}

export function decode(
  disassemble: Disassemble,
  bytes: Buffer,
  address: number,
  set: InstructionSet,
): Decoded {
  const [instruction = { address, size: 4, text: "" }] =
    bytes.length > 0 ? disassemble(set, bytes, address) : [];
  const condition = (bytes[3] ?? 0xff) >> 4;
  return set === "arm" && condition < ALWAYS ? { ...instruction, condition } : instruction;
}

/** All of the author's instructions. */
export function instructionsOf(
  executable: Executable,
  code: CodeMap,
  disassemble: Disassemble,
): Instruction[] {
  return code
    .stretches()
    .flatMap(({ kind, address, size }) =>
      disassemble(SETS[kind] ?? "arm", bytesAt(executable, address, size), address),
    );
}
