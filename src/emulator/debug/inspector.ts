import { AddressSpace } from "../address-space.js";
import {
  type Architecture,
  floatsOf,
  type InstructionSet,
  instructionSetOf,
} from "../arch/architecture.js";
import { PAGE } from "../layout.js";
import { Errno } from "../linux/errno.js";
import type { Machine } from "../machine.js";
import { libraryAt, type Process } from "../process.js";
import type { CodeMap } from "./code-map.js";
import type { Checkpoint } from "./cursor.js";
import type { Disassemble, Instruction } from "./disassembler.js";
import { generalName } from "./register-names.js";

const BASE_AND_OFFSET = /^(.+?)(?:([+-])(0x[\da-f]+|\d+))?$/i;
const FILE_AND_LINE = /^(.+?) *: *(\d+)$/;
/** Looks at a stopped process. The machine must not be running meanwhile. */
export class Inspector {
  readonly registers: ReadonlyMap<string, bigint>;
  /** The bits of d0 to d31. */
  readonly floats: readonly bigint[];
  readonly process: Process;
  readonly pc: number;
  readonly sp: number;
  readonly set: InstructionSet;
  private readonly memory: AddressSpace;

  constructor(
    private readonly machine: Machine,
    readonly state: Checkpoint,
    readonly code: CodeMap,
    readonly disassemble: Disassemble,
  ) {
    const { process } = state;
    this.process = process;
    const { architecture } = process.program.executable.file;
    machine.switchTo(process);
    this.registers = architecture.inspect(machine.cpu);
    this.floats = floatsOf(architecture, machine.cpu);
    this.pc = Number(this.registers.get("pc"));
    this.sp = architecture.stackPointer(machine.cpu);
    this.set = instructionSetOf(architecture, machine.cpu);
    this.memory = new AddressSpace(machine.cpu, process);
  }

  /** As many of the bytes as are mapped. */
  read(address: number, size: number): Buffer {
    this.machine.switchTo(this.process);
    const parts: Buffer[] = [];
    for (let at = address; at < address + size; at += PAGE - (at % PAGE)) {
      try {
        parts.push(this.memory.look(at, Math.min(address + size - at, PAGE - (at % PAGE))));
      } catch (thrown) {
        if (thrown instanceof Errno) break;
        throw thrown;
      }
    }
    return Buffer.concat(parts);
  }

  instructionsAt(address: number, size: number, set = this.set): Instruction[] {
    return this.disassemble(set, this.read(address, size), address);
  }

  /** As in `main+0x1c`, or the name of the library that it lies in. */
  nameOf(address: number): string | undefined {
    return libraryAt(this.process, address) ?? this.code.nameOf(address);
  }

  /** Evaluates a register, a symbol, a hex number or `file:line`, and forms like `sp+8` or `[sp, #8]`. */
  addressOf(expression: string): number | undefined {
    const [, file, line] = FILE_AND_LINE.exec(expression) ?? [];
    if (file) return this.code.addressOfLine(file, Number(line));
    const [, base = "", sign, offset = "0"] =
      BASE_AND_OFFSET.exec(
        expression.replace(/[\s*$&=#<>[\]]/g, "").replace(/,(-)?/, (_, minus = "+") => minus),
      ) ?? [];
    // A label may be called `a1` or `fp`, and then `$a1` is the register.
    const isLabel = !expression.includes("$") && this.code.hasLabel(base);
    const register = isLabel ? undefined : this.valueOf(base);
    const address = register ?? this.code.addressOfSymbol(base) ?? hexIn(base);
    const sum = (address ?? Number.NaN) + (sign === "-" ? -1 : 1) * Number(offset);
    return sum >= 0 && Number.isSafeInteger(sum) ? sum : undefined;
  }

  get architecture(): Architecture {
    return this.process.program.executable.file.architecture;
  }

  private valueOf(typed: string): number | undefined {
    const value = this.registers.get(generalName(this.architecture, typed) ?? "");
    return value === undefined ? undefined : Number(value);
  }
}

/** A word such as `add` is more likely a mistyped symbol than a number. */
function hexIn(text: string): number | undefined {
  return /^(0x[\da-f]+|\d[\da-f]*)$/i.test(text) ? Number.parseInt(text, 16) : undefined;
}
