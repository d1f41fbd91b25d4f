/** Watches notice writes to a byte or to a register, as a run goes forwards. */

import { memoize } from "es-toolkit/function";
import { type Architecture, instructionSetOf } from "../arch/architecture.js";
import { REG } from "../arch/arm.js";
import { ALWAYS, holds, isInItBlock, itStateOf, withoutThumbBit } from "../arch/thumb.js";
import { contains } from "../layout.js";
import type { Machine } from "../machine.js";
import { HOOK_MEM_WRITE, readOrZeros, type Unicorn, type WriteHook } from "../unicorn.js";
import type { Disassemble } from "./disassembler.js";
import { readPart } from "./register-names.js";
import { type Decoded, decode } from "./static-code.js";
import { partsWritten } from "./writes.js";

/** The widest single store that Unicorn reports. */
const STORE_BYTES_MAX = 16;

export interface Watch {
  /** Whether there was a write since the last call. */
  wasWritten(): boolean;
  close?(): void;
}

/** The process must be on the machine. */
export function watchByte(machine: Machine, address: number): Watch {
  const { cpu } = machine;
  let isHit = false;
  const onWrite: WriteHook = (_, __, start, size) => {
    isHit ||= Number(start) + size > address;
  };
  const first = Math.max(0, address - STORE_BYTES_MAX);
  const hook = cpu.hook_add(HOOK_MEM_WRITE, onWrite, 0, first, address);
  machine.onCallWrite = (written) => {
    isHit ||= contains(written, address);
  };
  // Memory that is not mapped yet will start as zeros.
  const read = (): number => readOrZeros(cpu, address, 1).readUInt8();
  let byte = read();
  return {
    wasWritten() {
      const [before, wasHit] = [byte, isHit];
      [byte, isHit] = [read(), false];
      return wasHit || byte !== before;
    },
    close() {
      machine.onCallWrite = undefined;
      cpu.hook_del(hook);
    },
  };
}

/** Says which instructions write one register, whether or not they change it. */
export class RegisterWrites {
  private readonly decoded = memoize((address: number): Decoded => {
    const set = instructionSetOf(this.architecture, this.cpu);
    return decode(this.disassemble, readOrZeros(this.cpu, address, 4), address, set);
  });

  constructor(
    private readonly cpu: Unicorn,
    private readonly architecture: Architecture,
    private readonly disassemble: Disassemble,
    private readonly parts: readonly string[],
  ) {}

  /** Call as the instruction is about to run. It ignores conditions, so it suits a hook. */
  readonly mayWrite = memoize((address: number): boolean => this.isNamedAt(address, false));

  /** The register of the process that is on the machine. */
  value(): string {
    return this.parts.map((part) => readPart(this.architecture, this.cpu, part)).join();
  }

  /**
   * Exact when it is asked after each instruction. Over a whole stride it sees only a change of value.
   * @param counts which instructions to heed
   */
  watch(counts: (address: number) => boolean): Watch {
    const look = (): { value: string; isCounted: boolean; writes: boolean } => {
      const pc = withoutThumbBit(this.architecture.resumeAddress(this.cpu));
      const isCounted = counts(pc);
      return { value: this.value(), isCounted, writes: isCounted && this.willWrite(pc) };
    };
    let next = look();
    return {
      wasWritten() {
        const last = next;
        next = look();
        return last.writes || (last.isCounted && last.value !== next.value);
      },
    };
  }

  private isNamedAt(address: number, isInBlock: boolean): boolean {
    const written = partsWritten(this.architecture, this.decoded(address), isInBlock);
    return this.parts.some((part) => written.includes(part));
  }

  private willWrite(pc: number): boolean {
    if (!this.mayWrite(pc)) return false;
    if (this.architecture.name === "aarch64") return true;
    const cpsr = this.cpu.reg_read_i32(REG.CPSR);
    const block = itStateOf(cpsr);
    if (isInItBlock(block)) return holds(block >> 4, cpsr) && this.isNamedAt(pc, true);
    return holds(this.decoded(pc).condition ?? ALWAYS, cpsr);
  }
}
