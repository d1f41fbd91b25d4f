/** One call of a solution's function: what is set up before it, and what is read after it. */

import { range } from "es-toolkit/math";
import type { AddressSpace } from "../../emulator/address-space.js";
import type { Architecture } from "../../emulator/arch/architecture.js";
import { calleeSavedOf, FLOAT_REGISTERS, writeRegister } from "../../emulator/arch/architecture.js";
import { pageDown, pageUp } from "../../emulator/layout.js";
import { pack } from "../../emulator/linux/call.js";
import { READ_WRITE } from "../../emulator/process.js";
import type { Unicorn } from "../../emulator/unicorn.js";
import type { Argument, Case, Manifest } from "../exercise/manifest.js";
import { bytesOf, numberOf, showBytes, showNumber } from "./values.js";
import type { Breach, Part } from "./verdict.js";

/** Each buffer ends at a multiple of the gap, so the page after it is unmapped. */
const BUFFERS = { first: 0x6001_0000, gap: 0x1_0000 };
/** How much of the caller's frame is checked, above any arguments on the stack. */
const FRAME_BYTES = 64;
/** Below sp, a real stack holds what earlier calls have left there. */
const STALE_BYTES = 1024;
const SP_ALIGNMENT = 16;

interface Placed {
  readonly argument: Argument;
  readonly address: number;
  /** Whole pages: noise, and then the buffer. */
  readonly pages: Buffer;
  readonly size: number;
}

export class Call {
  private readonly buffers: Placed[] = [];
  private readonly frame: { address: number; bytes: Buffer };
  readonly sp: number;
  private readonly saved: ReadonlyMap<string, bigint>;

  /** Sets up the process that is on `cpu`. Whatever is not an argument gets noise. */
  constructor(
    private readonly cpu: Unicorn,
    private readonly memory: AddressSpace,
    private readonly architecture: Architecture,
    private readonly manifest: Manifest,
    values: Case,
    noise: (size: number) => Buffer,
  ) {
    const { wordSize, argumentRegisters, named } = architecture;
    const general = Object.keys(named).filter((name) => /\d/.test(name));
    const words = new BigInt64Array(
      Uint8Array.from(noise(8 * (general.length + FLOAT_REGISTERS))).buffer,
    );
    for (const [index, name] of general.entries())
      writeRegister(architecture, cpu, name, words[index] ?? 0n);
    for (const index of range(FLOAT_REGISTERS))
      architecture.setFloat(cpu, index, words.at(-1 - index) ?? 0n);
    architecture.setFlags(cpu, noise(1).readUInt8() & 0xf);

    const passed = manifest.arguments.map((argument) => {
      const bytes = bytesOf(argument, values);
      return bytes ? this.place(argument, bytes, noise) : numberOf(argument, values);
    });
    for (const [index, value] of passed.slice(0, argumentRegisters).entries())
      writeRegister(architecture, cpu, general[index] as string, BigInt(value));

    const stacked = pack(wordSize, ...passed.slice(argumentRegisters));
    this.sp = (architecture.stackPointer(cpu) - FRAME_BYTES - stacked.length) & -SP_ALIGNMENT;
    this.frame = { address: this.sp + stacked.length, bytes: noise(FRAME_BYTES) };
    memory.write(
      this.sp - STALE_BYTES,
      Buffer.concat([noise(STALE_BYTES), stacked, this.frame.bytes]),
    );
    architecture.setStackPointer(cpu, this.sp);
    this.saved = calleeSavedOf(architecture, cpu);
  }

  /** The result and the buffers that may change, once the function has returned. */
  get parts(): Part[] {
    const { result } = this.manifest;
    const word = Number(BigInt.asUintN(32, this.architecture.argument(this.cpu, 0)));
    const changed = this.buffers.filter(mayChange).map(
      ({ argument: { name, type }, address, pages, size }): Part => ({
        kind: "argument",
        name,
        text: showBytes(
          type,
          Buffer.from(this.cpu.mem_read(address, pages.length)).subarray(pages.length - size),
        ),
      }),
    );
    return [
      ...(result ? [{ kind: "result", text: showNumber(result, word) } as const] : []),
      ...changed,
    ];
  }

  /** What the function has changed and should not have. */
  get breach(): Breach | undefined {
    const { architecture, cpu, frame } = this;
    for (const buffer of this.buffers) {
      const { argument, address, pages, size } = buffer;
      const [now, start] = [cpu.mem_read(address, pages.length), pages.length - size];
      if (pages.compare(now, 0, start, 0, start) !== 0)
        return { kind: "outside", names: argument.name };
      if (!mayChange(buffer) && !pages.equals(now))
        return { kind: "constant", names: argument.name };
    }
    const now = calleeSavedOf(architecture, cpu);
    const lost = [...this.saved].flatMap(([name, value]) => (now.get(name) === value ? [] : name));
    if (lost.length > 0) return { kind: "registers", names: lost.join(", ") };
    if (architecture.stackPointer(cpu) !== this.sp) return { kind: "sp", names: "sp" };
    return frame.bytes.equals(cpu.mem_read(frame.address, FRAME_BYTES))
      ? undefined
      : { kind: "stack", names: "sp" };
  }

  /** Names the buffer, if a bad address lies just past the end of one. */
  overrunAt(bad: number): Breach | undefined {
    const buffer = this.buffers.find(
      ({ address, pages }) => pageDown(bad) === address + pages.length,
    );
    return buffer && { kind: "past-end", names: buffer.argument.name };
  }

  /** Unmaps the buffers, so that the process can be called again. */
  release(): void {
    for (const { address, pages } of this.buffers)
      this.memory.release({ address, size: pages.length });
  }

  /** Returns the buffer's address. */
  private place(argument: Argument, bytes: Buffer, noise: (size: number) => Buffer): number {
    const end = BUFFERS.first + BUFFERS.gap * this.buffers.length;
    const pages = Buffer.concat([noise(pageUp(bytes.length + 1) - bytes.length), bytes]);
    const address = end - pages.length;
    this.memory.map({
      address,
      size: pages.length,
      protection: READ_WRITE,
      bytes: Buffer.from(pages),
    });
    this.buffers.push({ argument, address, pages, size: bytes.length });
    return end - bytes.length;
  }
}

function mayChange({ argument }: Placed): boolean {
  return argument.type === "output" || ("changes" in argument && !!argument.changes);
}
