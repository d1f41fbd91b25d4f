import { range } from "es-toolkit/math";
import type { Fault } from "../crash-schema.js";
import type { Unicorn } from "../unicorn.js";
import type { FlowDecoder } from "./flow.js";

/** All of a processor's registers, each in its architecture's own order. */
export interface Registers {
  /** The 32-bit registers. */
  readonly narrow: readonly number[];
  /** The bytes of the wider ones. */
  readonly wide: Uint8Array;
}

export type InstructionSet = "arm" | "thumb" | "aarch64";

export const FLOAT_REGISTERS = 32;

/** All that differs between 32-bit and 64-bit ARM. */
export interface Architecture {
  /** The architecture's name in unicorn.js and qemu. */
  readonly name: "arm" | "aarch64";
  /** As `uname -m` says. */
  readonly machine: string;
  /** The GNU triplet, which names the cross compiler and the libraries' folder. */
  readonly triplet: string;
  /** Debian's name, as in `libc6-armhf-cross`. */
  readonly debian: string;
  readonly elfMachine: number;
  readonly unicornArch: number;
  /** Unicorn's MAX processor. Its default ones lack 32-bit ARMv8, and all that came after ARMv8.0. */
  readonly unicornModel?: number;
  readonly wordSize: 4 | 8;
  /** AT_HWCAP. */
  readonly capabilities: number;
  /** The size of a `struct stat`, and where its inode number lies. Its other fields do not differ. */
  readonly stat: { readonly bytes: number; readonly ino: number };
  /** The names of linux/table.ts, by their numbers here. */
  readonly calls: Readonly<Record<number, string>>;

  /** The general registers that a function must give back as it found them, beside sp. */
  readonly calleeSaved: readonly string[];
  /** How many of a call's arguments go in registers. The rest go on the stack. */
  readonly argumentRegisters: number;

  /** Makes a new engine fit to run Linux programs. */
  prepare(cpu: Unicorn): void;
  initialRegisters(entry: number, sp: number, lr?: number): Registers;
  saveRegisters(cpu: Unicorn): Registers;
  loadRegisters(cpu: Unicorn, registers: Registers): void;
  /** What to give `emu_start`. */
  resumeAddress(cpu: Unicorn): number;

  /** The number of the system call just made, or a fault if it is not a Linux call. */
  callNumber(cpu: Unicorn): number | Fault;
  /** A system call's argument, as a signed value. */
  argument(cpu: Unicorn, index: number): bigint;
  setResult(cpu: Unicorn, result: number): void;
  /** Moves back to the instruction that made the call. */
  repeatCall(cpu: Unicorn): void;

  /** The registers by name, unsigned, as a debugger lists them. Includes `pc`, `lr` and `sp`. */
  inspect(cpu: Unicorn): ReadonlyMap<string, bigint>;
  /** The bits of d0 to d31. */
  float(cpu: Unicorn, index: number): bigint;
  setFloat(cpu: Unicorn, index: number, bits: bigint): void;
  /** N, Z, C and V are the low four bits. */
  flags(cpu: Unicorn): number;
  setFlags(cpu: Unicorn, flags: number): void;
  /** Unicorn's number for each register that `inspect` names. */
  readonly named: Readonly<Record<string, number>>;
  stackPointer(cpu: Unicorn): number;
  setStackPointer(cpu: Unicorn, address: number): void;
  /** Makes the next exclusive store fail, since a snapshot does not include the exclusive monitor. */
  clearMonitor(cpu: Unicorn): void;
  /** Whether the next instruction is in a Thumb IT block, which Unicorn runs only whole. */
  isInBlock?(cpu: Unicorn): boolean;
  /** Corrects `pc` after the instruction count has run out within such a block. */
  leaveBlock?(cpu: Unicorn): void;
  /**
   * Runs one instruction, even of such a block. Returns false if the block skipped it, which
   * Unicorn would not count. `runOne` returns whether the program goes on.
   */
  stepAlone?(cpu: Unicorn, runOne: () => boolean): boolean;
  /** Whether this instruction is the first of a stub, through which a program calls a library. */
  beginsStub(instruction: number): boolean;
  readonly flowOf: FlowDecoder;
}

export function asCode(instructions: readonly number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(instructions).buffer);
}

/** The instruction set of the instruction that runs next. */
export const instructionSetOf = (architecture: Architecture, cpu: Unicorn): InstructionSet =>
  architecture.resumeAddress(cpu) % 2 === 1 ? "thumb" : architecture.name;

/** The bits of d0 to d31. */
export const floatsOf = (architecture: Architecture, cpu: Unicorn): bigint[] =>
  range(FLOAT_REGISTERS).map((index) => architecture.float(cpu, index));

/** Debian's folder for cross compiling, and then an ARM host's own. */
export const libraryFolders = ({ triplet }: Architecture): string[] => [
  `/usr/${triplet}/lib`,
  `/usr/lib/${triplet}`,
];

/** @param name one of `named` */
export function readRegister(
  { named, wordSize }: Architecture,
  cpu: Unicorn,
  name: string,
): bigint {
  const register = named[name] ?? 0;
  return wordSize === 8 ? cpu.reg_read_i64(register) : BigInt(cpu.reg_read_i32(register) >>> 0);
}

export function writeRegister(
  { named, wordSize }: Architecture,
  cpu: Unicorn,
  name: string,
  value: bigint,
): void {
  const register = named[name] ?? 0;
  if (wordSize === 8) cpu.reg_write_i64(register, value);
  else cpu.reg_write_i32(register, Number(BigInt.asIntN(32, value)));
}

/** What the registers that a function must preserve hold now, d8 to d15 included. */
export function calleeSavedOf(architecture: Architecture, cpu: Unicorn): Map<string, bigint> {
  return new Map([
    ...architecture.calleeSaved.map(
      (name) => [name, readRegister(architecture, cpu, name)] as const,
    ),
    ...range(8, 16).map((index) => [`d${index}`, architecture.float(cpu, index)] as const),
  ]);
}

/** These bytes are an undefined instruction in ARM, Thumb and AArch64 alike. */
export const UNDEFINED_INSTRUCTION = 0xe7fd_defe;
