/** Tells apart the faults for which the processor stops a program. */
import type { Fault } from "./crash-schema.js";
import { codeSegmentsOf } from "./elf/executable.js";
import { endOf, hex, PAGE, STACK_MAX, stackBoundsOf } from "./layout.js";
import { MiB } from "./limits.js";
import type { Process } from "./process.js";
import { EXCP, MEM, type Unicorn } from "./unicorn.js";

/** The megabytes where courses' boards have their pins and ports: three Raspberry Pis, the DE1-SoC and Versatile. */
const DEVICES: readonly number[] = [0x202, 0x3f2, 0xfe2, 0xff2, 0x101];

export function accessFault(process: Process, access: number, target: bigint): Fault {
  const { executable } = process.program;
  const { limit, top } = stackBoundsOf(process);
  const address = Number(target);
  const at = { address: hex(target) };
  if (access === MEM.FETCH_PROT || access === MEM.FETCH_UNMAPPED) {
    if (codeSegmentsOf(executable).some((segment) => endOf(segment) === address))
      return { kind: "past-code", at, architecture: executable.file.architecture.name };
    if (address >= limit && address < top) return { kind: "stack-jump", at };
    return { kind: access === MEM.FETCH_PROT ? "data-jump" : "unmapped-jump", at };
  }
  if (access === MEM.WRITE_PROT) return { kind: "read-only", at };
  const isWrite = access === MEM.WRITE_UNMAPPED;
  if (address < limit && address >= limit - STACK_MAX) return { kind: "overflow", at, isWrite };
  if (DEVICES.includes(Math.floor(address / MiB))) return { kind: "device", at, isWrite };
  return { kind: address < PAGE ? "null" : "unmapped", at, isWrite };
}

export function undefinedFault({ model }: Unicorn): Fault {
  return { kind: "illegal", isOldProcessor: model === undefined };
}

export function interruptFault(cpu: Unicorn, interrupt: number): Fault {
  if (interrupt === EXCP.BKPT) return { kind: "breakpoint" };
  return interrupt === EXCP.DATA_ABORT ? { kind: "misaligned" } : undefinedFault(cpu);
}
