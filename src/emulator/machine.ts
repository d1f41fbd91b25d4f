import { AddressSpace } from "./address-space.js";
import { crashReport, describeAccess, describeInterrupt, UNDEFINED_INSTRUCTION } from "./crash.js";
import { type Executable, initialBytes } from "./elf.js";
import type { Range } from "./layout.js";
import { Killed, SYSTEM_CALL_COST } from "./limits.js";
import { serveSystemCall } from "./linux/dispatch.js";
import { CPSR_THUMB, CPSR_USER_MODE, type Process, SAVED_REGISTERS } from "./process.js";
import type { Turn } from "./turn.js";
import {
  EXCP,
  HOOK_INTR,
  HOOK_MEM_INVALID,
  isUnicornError,
  PROT,
  REG,
  type Unicorn,
} from "./unicorn.js";

const CPACR_VFP_ACCESS = 0xf << 20;
const FPEXC_ENABLE = 0x4000_0000;
const CPSR_MODE = 0x1f;
/** emu_start wants an address to stop at. No PC is ever odd. */
const NEVER = 0xffff_ffff;
/** System calls take far longer than instructions, so a step ends after this many. */
const CALLS_A_STEP = 16;

interface Step {
  readonly turn: Turn;
  readonly memory: AddressSpace;
  calls: number;
  fault?: string;
  /** An exception must not unwind through Unicorn, so a hook leaves it here. */
  thrown?: unknown;
}

function sameRange(a: Range, b: Range): boolean {
  return a.address === b.address && a.size === b.size;
}

/** One engine with one executable's code, on which that executable's processes take turns. */
export class Machine {
  private resident: Process | undefined;
  /** The writable memory that the last resident left mapped. */
  private leftOver: readonly Range[] = [];
  private current: Step | undefined;

  constructor(
    private readonly cpu: Unicorn,
    private readonly executable: Executable,
  ) {
    for (const segment of executable.segments) {
      if (segment.protection & PROT.WRITE) continue;
      cpu.mem_map(segment.address, segment.size, segment.protection);
      cpu.mem_write(segment.address, initialBytes(executable, segment));
    }
    cpu.reg_write_i32(REG.CPACR, CPACR_VFP_ACCESS);
    cpu.reg_write_i32(REG.FPEXC, FPEXC_ENABLE);
    cpu.hook_add(HOOK_INTR, (_, interrupt) => {
      if (!this.inHook((step) => this.onInterrupt(step, interrupt))) cpu.emu_stop();
    });
    cpu.hook_add(HOOK_MEM_INVALID, (_, access, address) =>
      this.inHook((step) => this.onBadAccess(step, access, Number(address))),
    );
  }

  /** Runs up to `count` instructions of the turn, and says whether it ran them all. */
  step(turn: Turn, count: number): boolean {
    const { cpu } = this;
    this.switchTo(turn.process);
    const step: Step = { turn, memory: new AddressSpace(cpu, turn.process), calls: 0 };
    this.current = step;
    try {
      cpu.emu_start(this.resumeAddress(), NEVER, 0, count);
    } catch (error) {
      if (!isUnicornError(error)) throw error;
      step.fault ??= UNDEFINED_INSTRUCTION;
    } finally {
      this.current = undefined;
    }
    if (step.thrown instanceof Killed) {
      turn.stop = { kind: "killed", reason: step.thrown.message };
    } else if (step.thrown) {
      throw step.thrown;
    } else if (step.fault) {
      turn.stop = { kind: "killed", reason: crashReport(cpu, turn.process, step.fault) };
    } else if (turn.stop?.kind === "waiting") {
      // A blocked read resumes by running its svc again.
      const next = this.resumeAddress();
      cpu.reg_write_i32(REG.PC, next - (next & 1 ? 2 : 4));
    }
    return !turn.stop && step.calls < CALLS_A_STEP;
  }

  /** Copies the resident process out of the engine, which leaves the process plain data. */
  park(): void {
    const { cpu, resident } = this;
    if (!resident) return;
    resident.registers = SAVED_REGISTERS.map((register) => cpu.reg_read_i32(register));
    resident.vfp = resident.vfp.map((_, index) => cpu.reg_read_i64(REG.D0 + index));
    for (const mapping of resident.mappings) {
      mapping.bytes = cpu.mem_read(mapping.address, mapping.size);
    }
    this.evict();
  }

  /** Lets go of the resident process without saving it. */
  evict(): void {
    if (!this.resident) return;
    this.leftOver = this.resident.mappings.map(({ address, size }) => ({ address, size }));
    this.resident = undefined;
  }

  close(): void {
    this.park();
    this.cpu.close();
  }

  /** Replaces every register and every writable byte, so nothing of the last process shows. */
  private switchTo(process: Process): void {
    if (this.resident === process) return;
    this.park();
    const { cpu, leftOver } = this;
    for (const old of leftOver) {
      if (!process.mappings.some((mapping) => sameRange(mapping, old))) {
        cpu.mem_unmap(old.address, old.size);
      }
    }
    for (const mapping of process.mappings) {
      if (!leftOver.some((old) => sameRange(mapping, old))) {
        cpu.mem_map(mapping.address, mapping.size, PROT.READ | PROT.WRITE);
      }
      cpu.mem_write(mapping.address, mapping.bytes);
    }
    const [cpsr = 0] = process.registers;
    process.registers.forEach((value, index) => {
      const register = SAVED_REGISTERS[index] as number;
      if (register === REG.CPSR) cpu.reg_write_i32(register, (cpsr & ~CPSR_MODE) | CPSR_USER_MODE);
      else if (register === REG.PC)
        cpu.reg_write_i32(register, value | (cpsr & CPSR_THUMB ? 1 : 0));
      else cpu.reg_write_i32(register, value);
    });
    process.vfp.forEach((value, index) => {
      cpu.reg_write_i64(REG.D0 + index, value);
    });
    this.resident = process;
  }

  /** The PC, with bit 0 set in Thumb state. */
  private resumeAddress(): number {
    const thumb = this.cpu.reg_read_i32(REG.CPSR) & CPSR_THUMB ? 1 : 0;
    return (this.cpu.reg_read_i32(REG.PC) | thumb) >>> 0;
  }

  /** Hooks return whether the guest goes on. */
  private inHook(hook: (step: Step) => boolean): boolean {
    const step = this.current;
    if (!step) return false;
    try {
      return hook(step);
    } catch (error) {
      step.thrown = error;
      return false;
    }
  }

  private onInterrupt(step: Step, interrupt: number): boolean {
    if (interrupt !== EXCP.SWI) {
      step.fault = describeInterrupt(interrupt);
      return false;
    }
    const { turn, memory } = step;
    turn.charged += SYSTEM_CALL_COST;
    serveSystemCall({ cpu: this.cpu, memory, turn, kernel: turn.process.kernel });
    return !turn.stop && ++step.calls < CALLS_A_STEP;
  }

  private onBadAccess(step: Step, access: number, address: number): boolean {
    if (step.memory.growStack(address)) return true;
    step.fault ??= describeAccess(this.executable, access, address);
    return false;
  }
}
