import { AddressSpace } from "./address-space.js";
import { type Architecture, UNDEFINED_INSTRUCTION } from "./arch/architecture.js";
import { investigate } from "./crash.js";
import type { Fault } from "./crash-schema.js";
import { type Executable, initialBytes, type Segment, sharedSegmentsOf } from "./elf/executable.js";
import { accessFault, interruptFault, undefinedFault } from "./fault.js";
import type { Range } from "./layout.js";
import { BYTES_AN_INSTRUCTION, Killed, SYSTEM_CALL_COST } from "./limits.js";
import { serveSystemCall } from "./linux/dispatch.js";
import { serveSystemRead } from "./linux/system-registers.js";
import { type Mapping, type Process, pristineBytes } from "./process.js";
import type { Turn } from "./turn.js";
import {
  EXCP,
  HOOK_CODE,
  HOOK_INTR,
  HOOK_MEM_INVALID,
  Interrupted,
  isUnicornError,
  NEVER,
  PROT,
  type Unicorn,
} from "./unicorn.js";

/** System calls take far longer than instructions, so a step ends once they have cost this much. */
export const CALLS_COST_MAX = 16 * SYSTEM_CALL_COST;

/** The engine itself threw while it ran the guest's code. */
export class EngineCrash extends Error {}

interface Step {
  readonly turn: Turn;
  readonly memory: AddressSpace;
  callsCost: number;
  fault?: Fault;
  /** An exception must not unwind through Unicorn, so a hook stores its exception here. */
  thrown?: unknown;
}

function isSameRegion(a: Mapping, b: Mapping): boolean {
  return (
    a.address === b.address &&
    a.size === b.size &&
    a.protection === b.protection &&
    a.file?.path === b.file?.path &&
    a.file?.offset === b.file?.offset
  );
}

/**
 * A snippet has no branch after its last instruction, and the zeros that follow are 32-bit
 * instructions too. unicorn.js would crash in translating them all.
 */
function withTrapAtEnd({ address, protection, contents }: Segment, bytes: Buffer): Buffer {
  const end = Math.max(...contents.map((part) => part.address + part.bytes.length)) - address;
  const at = Math.ceil(end / 4) * 4;
  if (protection & PROT.EXEC && at < bytes.length) bytes.writeUInt32LE(UNDEFINED_INSTRUCTION, at);
  return bytes;
}

/** One engine with one executable's code, on which that executable's processes take turns. */
export class Machine {
  /** Told of what a system call writes, which no hook sees. */
  onCallWrite: ((written: Range) => void) | undefined;
  private resident: Process | undefined;
  /** What the previous process left mapped. */
  private leftOver: readonly Mapping[] = [];
  private current: Step | undefined;
  private readonly architecture: Architecture;

  constructor(
    readonly cpu: Unicorn,
    executable: Executable,
    stops: readonly number[] = [],
  ) {
    for (const segment of sharedSegmentsOf(executable)) {
      cpu.mem_map(segment.address, segment.size, segment.protection);
      const bytes = initialBytes(segment);
      cpu.mem_write(segment.address, stops.length > 0 ? withTrapAtEnd(segment, bytes) : bytes);
    }
    this.architecture = executable.file.architecture;
    this.architecture.prepare(cpu);
    cpu.hook_add(HOOK_INTR, (_, interrupt) => {
      if (!this.inHook((step) => this.onInterrupt(step, interrupt))) cpu.emu_stop();
    });
    cpu.hook_add(HOOK_MEM_INVALID, (_, access, address) =>
      this.inHook((step) => this.onBadAccess(step, access, BigInt.asUintN(64, BigInt(address)))),
    );
    if (this.architecture.name === "aarch64")
      cpu.hookSystemReads?.((target, source) =>
        this.inHook(({ turn }) => serveSystemRead(cpu, turn.process.kernel, target, source)),
      );
    for (const address of stops) cpu.hook_add(HOOK_CODE, () => this.onStop(), 0, address, address);
  }

  /** Runs up to `count` instructions of the turn, and says whether it ran them all. */
  step(turn: Turn, count: number): boolean {
    const { cpu, architecture } = this;
    this.switchTo(turn.process);
    const memory = new AddressSpace(cpu, turn.process, this.onCallWrite);
    const step: Step = { turn, memory, callsCost: 0 };
    this.current = step;
    try {
      const isInBlock = architecture.isInBlock?.(cpu);
      cpu.emu_start(architecture.resumeAddress(cpu), NEVER, 0, count);
      if (!isInBlock && !turn.stop && !step.fault && !step.thrown) architecture.leaveBlock?.(cpu);
    } catch (error) {
      if (error instanceof Interrupted) throw error;
      if (!isUnicornError(error)) throw new EngineCrash("The engine crashed.", { cause: error });
      step.fault ??= undefinedFault(cpu);
    } finally {
      this.current = undefined;
    }
    if (step.thrown instanceof Killed) {
      this.kill(turn, step.thrown.fault);
    } else if (step.thrown) {
      throw step.thrown;
    } else if (step.fault) {
      this.kill(turn, step.fault);
    } else if (turn.stop?.kind === "waiting") {
      // A blocked read resumes by running its svc again.
      architecture.repeatCall(cpu);
    }
    return !turn.stop && step.callsCost < CALLS_COST_MAX;
  }

  /** Copies the resident process out of the engine, which leaves the process plain data. */
  park(): void {
    const { cpu, resident } = this;
    if (!resident) return;
    resident.registers = this.architecture.saveRegisters(cpu);
    for (const mapping of resident.mappings) {
      mapping.bytes &&= cpu.mem_read(mapping.address, mapping.size, mapping.bytes);
    }
    this.evict();
  }

  /** Lets go of the resident process without saving it. */
  evict(): void {
    if (!this.resident) return;
    this.leftOver = this.resident.mappings.map(({ address, size, protection, file }) => ({
      address,
      size,
      protection,
      file,
    }));
    this.resident = undefined;
  }

  close(): void {
    this.park();
    this.cpu.close();
  }

  /** Ends a turn that has used up its instructions, and says where it was, as for a crash. */
  enforceLimit(turn: Turn): void {
    const { limits } = turn.process.program;
    if (turn.stop || turn.charged < limits.instructions) return;
    this.kill(turn, { kind: "instructions", limit: limits.instructions });
  }

  /** Runs a check between steps. If it throws `Killed`, the turn ends in the same way. */
  killIfThrown(turn: Turn, check?: () => void): void {
    try {
      check?.();
    } catch (error) {
      if (!(error instanceof Killed)) throw error;
      this.kill(turn, error.fault);
    }
  }

  /** Replaces every register and every writable byte, so nothing of the last process shows. */
  switchTo(process: Process): void {
    if (this.resident === process) return;
    this.park();
    const { cpu, leftOver } = this;
    for (const old of leftOver) {
      if (!process.mappings.some((mapping) => isSameRegion(mapping, old)))
        cpu.mem_unmap(old.address, old.size);
    }
    for (const mapping of process.mappings) {
      const isThere = leftOver.some((old) => isSameRegion(mapping, old));
      if (!isThere) cpu.mem_map(mapping.address, mapping.size, mapping.protection);
      if (mapping.bytes || !isThere)
        cpu.mem_write(mapping.address, mapping.bytes ?? pristineBytes(process.program, mapping));
    }
    this.architecture.loadRegisters(cpu, process.registers);
    this.resident = process;
  }

  private kill(turn: Turn, fault: Fault): void {
    turn.stop = { kind: "killed", crash: investigate(this.cpu, turn.process, fault) };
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

  private onStop(): void {
    if (!this.current) return;
    this.current.turn.stop = { kind: "exited", status: 0, isAtStop: true };
    this.cpu.emu_stop();
  }

  private onInterrupt(step: Step, interrupt: number): boolean {
    if (interrupt !== EXCP.SWI) {
      step.fault = interruptFault(this.cpu, interrupt);
      return false;
    }
    const { turn, memory } = step;
    const { cpu, architecture } = this;
    memory.touched = 0;
    serveSystemCall({ cpu, architecture, memory, turn, kernel: turn.process.kernel });
    const cost = SYSTEM_CALL_COST + memory.touched / BYTES_AN_INSTRUCTION;
    turn.charged += cost;
    step.callsCost += cost;
    return !turn.stop && step.callsCost < CALLS_COST_MAX;
  }

  private onBadAccess(step: Step, access: number, address: bigint): boolean {
    if (step.memory.growStack(Number(address))) return true;
    step.fault ??= accessFault(step.turn.process, access, address);
    return false;
  }
}
