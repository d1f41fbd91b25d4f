import { codeSegmentsOf, type Executable } from "./elf/executable.js";
import { type Symbolizer, symbolizer } from "./elf/symbols.js";
import { contains, endOf, hex, PAGE, STACK_LIMIT, STACK_MAX, STACK_TOP } from "./layout.js";
import { MiB } from "./limits.js";
import type { Process } from "./process.js";
import { libraryAt } from "./process.js";
import { EXCP, MEM, type Unicorn } from "./unicorn.js";

/** Joins the message about an exceeded limit to the rest of the crash report. */
export const WAS_HERE = " It was here:";

/** Two registers fit the width of a phone. */
const REGISTERS_A_LINE = 2;
const STACK_SEARCHED = 8192;
const CALLERS_SHOWN = 3;

function locate(name: Symbolizer, address: number | bigint): string {
  const symbol = name(Number(address));
  return symbol ? `${hex(address)} <${symbol}>` : hex(address);
}

export function describeAccess(executable: Executable, access: number, at: bigint): string {
  const address = Number(at);
  const where = locate(symbolizer(executable), at);
  const jump = access === MEM.FETCH_PROT || access === MEM.FETCH_UNMAPPED;
  if (jump && codeSegmentsOf(executable).some((segment) => endOf(segment) === address)) {
    return `Segmentation fault: the program ran past the end of its code, to ${where}. End it with exit: ${executable.file.architecture.exitRecipe}.`;
  }
  if (jump && address >= STACK_LIMIT && address < STACK_TOP) {
    return `Segmentation fault: jump to ${where}, on the stack. Was lr saved before a bl, and do the pushes and pops match?`;
  }
  switch (access) {
    case MEM.WRITE_PROT:
      return `Segmentation fault: write to read-only address ${where}. Variables belong in .data or .bss.`;
    case MEM.FETCH_PROT:
      return `Segmentation fault: jump to ${where}, which is data. Code belongs in .text.`;
    case MEM.FETCH_UNMAPPED:
      return `Segmentation fault: jump to unmapped address ${where}. Do the pushes and pops match?`;
  }
  const verb = access === MEM.WRITE_UNMAPPED ? "write to" : "read from";
  if (address < STACK_LIMIT && address >= STACK_LIMIT - STACK_MAX) {
    return `Stack overflow: ${verb} ${where}, past the stack's limit of ${STACK_MAX / MiB} MiB.`;
  }
  const advice = address < PAGE ? " Is a value being used as a pointer?" : "";
  return `Segmentation fault: ${verb} unmapped address ${where}.${advice}`;
}

export function describeUndefined({ model }: Unicorn): string {
  const advice =
    model === undefined ? " Newer instructions need the native engine (libunicorn2)." : "";
  return `Illegal instruction: the processor met something that it cannot run. Did the code run on past its end?${advice}`;
}

export function describeInterrupt(cpu: Unicorn, interrupt: number): string {
  if (interrupt === EXCP.BKPT) return "Breakpoint: the program ran a bkpt instruction.";
  if (interrupt === EXCP.DATA_ABORT) return "Bus error: an address was not aligned.";
  return describeUndefined(cpu);
}

function followsCall(cpu: Unicorn, executable: Executable, address: number): boolean {
  const call = (address & ~1) - 4;
  if (!codeSegmentsOf(executable).some((code) => contains(code, call) && contains(code, call + 3)))
    return false;
  return executable.file.architecture.isCall(
    Buffer.from(cpu.mem_read(call, 4)).readUInt32LE(),
    address,
  );
}

/**
 * A crash inside libc is the caller's doing. Without unwinding, return addresses on the stack
 * are a guess at the callers. Names that begin with an underscore are libc's own.
 */
function likelyCallers(
  cpu: Unicorn,
  { program: { executable }, mappings }: Process,
  name: Symbolizer,
  sp: number,
): string[] {
  if (sp < STACK_LIMIT || !mappings.some((mapping) => contains(mapping, sp))) return [];
  const stack = Uint8Array.from(cpu.mem_read(sp, Math.min(STACK_TOP - sp, STACK_SEARCHED)));
  return [...new Set(new Uint32Array(stack.buffer))]
    .filter((word) => followsCall(cpu, executable, word))
    .flatMap((word) => name(word & ~1) ?? [])
    .filter((caller) => !caller.startsWith("_"))
    .slice(-CALLERS_SHOWN);
}

/** The fault, where it happened and the registers, as a debugger would show them. */
export function crashReport(cpu: Unicorn, process: Process, fault: string): string {
  const { executable } = process.program;
  const symbol = symbolizer(executable);
  const name: Symbolizer = (address) => libraryAt(process, address) ?? symbol(address);
  const registers = new Map(executable.file.architecture.inspect(cpu));
  const lines = [fault];
  for (const register of ["pc", "lr"]) {
    lines.push(`${register} ${locate(name, registers.get(register) ?? 0)}`);
    registers.delete(register);
  }
  const callers = likelyCallers(cpu, process, symbol, Number((registers.get("sp") ?? 0n) & ~3n));
  if (callers.length > 0) lines.push(`Probably called from ${callers.join(", ")}`);
  const cells = [...registers].map(([register, value]) => `${register.padEnd(4)} ${hex(value)}`);
  while (cells.length > 0) lines.push(cells.splice(0, REGISTERS_A_LINE).join("  "));
  return lines.join("\n");
}
