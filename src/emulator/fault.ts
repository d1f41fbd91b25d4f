/** What the processor stopped a program for, in words for its author. */
import { codeSegmentsOf } from "./elf/executable.js";
import { locate, symbolizer } from "./elf/symbols.js";
import { endOf, PAGE, STACK_MAX, stackBoundsOf } from "./layout.js";
import { MiB } from "./limits.js";
import type { Process } from "./process.js";
import { EXCP, MEM, type Unicorn } from "./unicorn.js";

/** A bad jump or access, a stack overflow, a limit on time or output, or the limit on memory. */
export type FaultKind = "jump" | "access" | "overflow" | "runaway" | "memory";

export interface Fault {
  readonly what: string;
  /** The usual cause. A report leaves it out when it has found the real one. */
  readonly guess?: string;
  /** How the operator can allow the program more. It is always the last sentence. */
  readonly remedy?: string;
  /** Absent if there is no cause to look for. */
  readonly kind?: FaultKind;
}

/** The megabytes where courses' boards have their pins and ports: three Raspberry Pis, the DE1-SoC and Versatile. */
const DEVICES: readonly number[] = [0x202, 0x3f2, 0xfe2, 0xff2, 0x101];

export function describeAccess(process: Process, access: number, at: bigint): Fault {
  const { executable } = process.program;
  const { limit, top } = stackBoundsOf(process);
  const address = Number(at);
  const where = locate(symbolizer(executable), at);
  const jump = access === MEM.FETCH_PROT || access === MEM.FETCH_UNMAPPED;
  const segfault = (what: string, guess?: string): Fault => ({
    what: `Segmentation fault: ${what}.`,
    guess,
    kind: jump ? "jump" : "access",
  });
  if (jump && codeSegmentsOf(executable).some((segment) => endOf(segment) === address)) {
    return {
      what: `Segmentation fault: the program ran past the end of its code, to ${where}.`,
      guess: `End it with exit: ${executable.file.architecture.exitRecipe}.`,
    };
  }
  if (jump && address >= limit && address < top) {
    return segfault(
      `jump to ${where}, on the stack`,
      "Was lr saved before a bl, and do the pushes and pops match? Code on the stack never runs here.",
    );
  }
  switch (access) {
    case MEM.WRITE_PROT:
      return segfault(`write to read-only address ${where}`, "Variables belong in .data or .bss.");
    case MEM.FETCH_PROT:
      return segfault(
        `jump to ${where}, which is data`,
        "Code belongs in .text. If it is there, do the pushes and pops match?",
      );
    case MEM.FETCH_UNMAPPED:
      return segfault(`jump to unmapped address ${where}`, "Do the pushes and pops match?");
  }
  const verb = access === MEM.WRITE_UNMAPPED ? "write to" : "read from";
  if (address < limit && address >= limit - STACK_MAX) {
    return {
      what: `Stack overflow: ${verb} ${where}, past the stack's limit of ${STACK_MAX / MiB} MiB.`,
      kind: "overflow",
    };
  }
  if (DEVICES.includes(Math.floor(address / MiB)))
    return segfault(
      `${verb} unmapped address ${where}`,
      "This is Linux, with no board's devices in memory.",
    );
  const guess = address < PAGE ? "Is a value being used as a pointer?" : undefined;
  return segfault(`${verb} unmapped address ${where}`, guess);
}

export function describeUndefined({ model }: Unicorn): Fault {
  const advice =
    model === undefined ? " Newer instructions need the native engine (libunicorn2)." : "";
  return {
    what: "Illegal instruction: the processor met something that it cannot run.",
    guess: `Did the code run on past its end?${advice}`,
    kind: "jump",
  };
}

export function describeInterrupt(cpu: Unicorn, interrupt: number): Fault {
  if (interrupt === EXCP.BKPT) return { what: "Breakpoint: the program ran a bkpt instruction." };
  if (interrupt === EXCP.DATA_ABORT)
    return { what: "Bus error: an address was not aligned.", kind: "access" };
  return describeUndefined(cpu);
}
