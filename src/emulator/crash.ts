import type { Executable } from "./elf.js";
import { hex, PAGE, STACK_LIMIT, STACK_MAX } from "./layout.js";
import { MiB } from "./limits.js";
import { nearestSymbol } from "./symbols.js";
import { EXCP, MEM, REG, type Unicorn } from "./unicorn.js";

export const UNDEFINED_INSTRUCTION =
  "Illegal instruction: the processor met something that it cannot run. Did the code run on past its end?";

const REGISTERS: readonly (readonly [string, number])[] = [
  ...Array.from({ length: 13 }, (_, index) => [`r${index}`, REG.R0 + index] as const),
  ["sp", REG.SP],
  ["lr", REG.LR],
  ["pc", REG.PC],
  ["cpsr", REG.CPSR],
];
const REGISTERS_A_LINE = 3;

function locate(executable: Executable, address: number): string {
  const symbol = nearestSymbol(executable, address);
  return symbol ? `${hex(address)} <${symbol}>` : hex(address);
}

export function describeAccess(executable: Executable, access: number, address: number): string {
  const where = locate(executable, address);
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

export function describeInterrupt(interrupt: number): string {
  if (interrupt === EXCP.BKPT) return "Breakpoint: the program ran a bkpt instruction.";
  if (interrupt === EXCP.DATA_ABORT) return "Bus error: an address was not aligned.";
  return UNDEFINED_INSTRUCTION;
}

/** The fault, where it happened and the registers, as a debugger would show them. */
export function crashReport(cpu: Unicorn, executable: Executable, fault: string): string {
  const read = (register: number): number => cpu.reg_read_i32(register) >>> 0;
  const lines = [
    fault,
    `pc ${locate(executable, read(REG.PC))}`,
    `lr ${locate(executable, read(REG.LR))}`,
  ];
  const cells = REGISTERS.map(([name, register]) => `${name.padEnd(4)} ${hex(read(register))}`);
  while (cells.length > 0) lines.push(cells.splice(0, REGISTERS_A_LINE).join("  "));
  return lines.join("\n");
}
