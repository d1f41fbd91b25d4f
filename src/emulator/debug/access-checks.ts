/** Loads and stores that the emulator allows, and that a board refuses or may spoil. */

import { type Architecture, readRegister } from "../arch/architecture.js";
import { REG } from "../arch/arm.js";
import { holds } from "../arch/thumb.js";
import { hex } from "../layout.js";
import type { Unicorn } from "../unicorn.js";
import { canonicalName, isStore, memoryOperandOf, needsAlignment } from "./operands.js";
import type { Decoded } from "./static-code.js";

const PREFETCH = /^(prf|pl[di])/;

export interface BadAccess {
  readonly kind: "sp-access" | "misaligned" | "sp-below";
  readonly detail: string;
}

/** A hook is called for an ARM instruction even if its condition fails. */
export function ifItRuns<Result>(
  { condition }: Decoded,
  cpu: Unicorn,
  check: () => Result,
): () => Result | undefined {
  if (condition === undefined) return check;
  return () => (holds(condition, cpu.reg_read_i32(REG.CPSR)) ? check() : undefined);
}

/** What to call just before the instruction runs. Undefined if it can make none of these mistakes. */
export function accessCheckFor(
  instruction: Decoded,
  architecture: Architecture,
  cpu: Unicorn,
  stackLimit: number,
): (() => BadAccess | undefined) | undefined {
  const operand = memoryOperandOf(instruction);
  if (!operand || PREFETCH.test(instruction.text)) return undefined;
  const { base, offset, index, writesBack } = operand;
  const is64Bit = architecture.wordSize === 8;
  const needsAlignedSp = is64Bit && base === "sp";
  // The assembler keeps pc's own part aligned.
  const needsAlignedWord =
    !is64Bit && needsAlignment(instruction) && !(base === "pc" && offset % 4 === 0);
  // Reading a register for every load would be slow, so only those through sp are checked.
  const mayBeBelowSp =
    base === "sp" ? !writesBack && (offset < 0 || !!index) : isStore(instruction);
  if (!needsAlignedSp && !needsAlignedWord && !mayBeBelowSp) return undefined;

  const [baseName, indexName] = [canonicalName(base), canonicalName(index?.name ?? "")];
  const indexBits = index?.name.startsWith("x") ? 64 : 32;
  const extended = index?.isSigned ? BigInt.asIntN : BigInt.asUintN;
  const scaledIndex = (): number =>
    index && indexName in architecture.named
      ? index.scale * Number(extended(indexBits, readRegister(architecture, cpu, indexName)))
      : 0;
  return () => {
    const from = Number(readRegister(architecture, cpu, baseName));
    if (needsAlignedSp && from % 16 !== 0) return { kind: "sp-access", detail: "" };
    const address = from + offset + scaledIndex();
    if (needsAlignedWord && address % 4 !== 0)
      return { kind: "misaligned", detail: hex(address >>> 0) };
    const isBelowSp =
      mayBeBelowSp && address >= stackLimit && address < architecture.stackPointer(cpu);
    return isBelowSp ? { kind: "sp-below", detail: "" } : undefined;
  };
}
