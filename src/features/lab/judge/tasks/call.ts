/** One call of a solution's function: what is set up before it, and what is read after it. */

import { createHash } from "node:crypto";
import { range } from "es-toolkit/math";
import type { AddressSpace } from "../../../../emulator/address-space.js";
import {
  type Architecture,
  calleeSavedOf,
  FLOAT_REGISTERS,
  writeRegister,
} from "../../../../emulator/arch/architecture.js";
import { contains, PAGE, pageDown, pageUp } from "../../../../emulator/layout.js";
import { Errno } from "../../../../emulator/linux/errno.js";
import { drawRandom, READ_WRITE } from "../../../../emulator/process.js";
import type { Unicorn } from "../../../../emulator/unicorn.js";
import type { Argument, Manifest } from "../../exercise/manifest.js";
import type { Trial } from "../trial.js";
import { bytesOf, numberOf, type Observed, observedText, showNumber, upToZero } from "../values.js";
import type { Breach } from "../verdict.js";

/** Each buffer ends at a multiple of the gap, so the page after it is unmapped. */
const BUFFERS = { first: 0x6001_0000, gap: 0x1_0000 };
/** How much of the caller's frame is checked, above any arguments on the stack. */
const FRAME_BYTES = 64;
/** Below sp, a real stack holds what earlier calls have left there. */
const STALE_BYTES = 1024;
const SP_ALIGNMENT = 16;
/** A disturbed call's sp is lower by this, and its noise comes from this far on in the stream. */
const DISTURBANCE = 80;
const UPPER_NOISE = 0x5a3c_96e1n << 32n;

interface PlacedBuffer {
  readonly argument: Argument;
  readonly address: number;
  /** Whole pages: noise, and then the buffer. */
  readonly pages: Buffer;
  readonly size: number;
}

export class Call {
  private readonly buffers: PlacedBuffer[] = [];
  private readonly frame: { address: number; bytes: Buffer };
  readonly sp: number;
  private readonly saved: ReadonlyMap<string, bigint>;

  /**
   * Sets up the process that is on `cpu`. Whatever is not an argument gets noise.
   * @param offset is added to the buffers' addresses
   */
  constructor(
    private readonly cpu: Unicorn,
    private readonly memory: AddressSpace,
    private readonly architecture: Architecture,
    private readonly manifest: Manifest,
    { values, noisyArgument, isDisturbed }: Trial,
    private readonly offset: number,
  ) {
    // The noise differs from case to case, and is the same each time for one case.
    const seed = createHash("sha256").update(JSON.stringify(values)).digest();
    const stream = { seed, draws: isDisturbed ? DISTURBANCE : 0 };
    const noise = (size: number): Buffer => drawRandom(stream, size);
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
      const bytes = bytesOf(manifest, argument, values);
      if (bytes) return BigInt(this.place(argument, bytes, noise));
      const upper = argument.name === noisyArgument ? UPPER_NOISE : 0n;
      return BigInt(numberOf(manifest, argument, values)) | upper;
    });
    for (const [index, value] of passed.slice(0, argumentRegisters).entries())
      writeRegister(architecture, cpu, general[index] as string, value);

    const stacked = Buffer.concat(
      passed
        .slice(argumentRegisters)
        .map((value) => new Uint8Array(BigInt64Array.of(value).buffer, 0, wordSize)),
    );
    const lowered = FRAME_BYTES + stacked.length + (isDisturbed ? DISTURBANCE : 0);
    this.sp = SP_ALIGNMENT * Math.floor((architecture.stackPointer(cpu) - lowered) / SP_ALIGNMENT);
    this.frame = { address: this.sp + stacked.length, bytes: noise(FRAME_BYTES) };
    const stack = Buffer.concat([noise(STALE_BYTES), stacked, this.frame.bytes]);
    memory.write(this.sp - STALE_BYTES, stack);
    architecture.setStackPointer(cpu, this.sp);
    this.saved = calleeSavedOf(architecture, cpu);
  }

  /** The result and the buffers that may change, once the function has returned. */
  get parts(): Observed[] {
    const { result } = this.manifest;
    const word = Number(BigInt.asUintN(32, this.architecture.argument(this.cpu, 0)));
    const changed = this.buffers.filter(isCompared).map((buffer): Observed => {
      const { argument } = buffer;
      const type = ("as" in argument && argument.as) || argument.type;
      const bytes = this.read(buffer).subarray(buffer.pages.length - buffer.size);
      return {
        kind: "argument",
        name: argument.name,
        type,
        bytes: Buffer.from(type === "string" ? upToZero(bytes) : bytes),
      };
    });
    return [...(result ? [observedText("result", showNumber(result, word))] : []), ...changed];
  }

  /** What the function has changed and should not have. */
  get breach(): Breach | undefined {
    const { architecture, cpu, frame } = this;
    for (const buffer of this.buffers) {
      const { argument, pages, size } = buffer;
      const [now, start] = [this.read(buffer), pages.length - size];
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

  /** Names the buffer, if a bad address lies just past the end of one, or is its address cut to 32 bits. */
  causeOfBadAccess(bad: number): Breach | undefined {
    for (const { argument, address, pages } of this.buffers) {
      if (pageDown(bad) === address + pages.length)
        return { kind: "past-end", names: argument.name };
      if (this.offset > 0 && contains({ address, size: pages.length + PAGE }, bad + this.offset))
        return { kind: "cut-pointer", names: argument.name };
    }
    return undefined;
  }

  /** Unmaps the buffers, so that the process can be called again. */
  release(): void {
    for (const { address, pages } of this.buffers)
      this.memory.release({ address, size: pages.length });
  }

  /** The buffer's pages. Any that the function has unmapped read as zeros. */
  private read({ address, pages }: PlacedBuffer): Buffer {
    try {
      return this.memory.look(address, pages.length);
    } catch (error) {
      if (error instanceof Errno) return Buffer.alloc(pages.length);
      throw error;
    }
  }

  /** Returns the buffer's address. */
  private place(argument: Argument, bytes: Buffer, noise: (size: number) => Buffer): number {
    const end = this.offset + BUFFERS.first + BUFFERS.gap * this.buffers.length;
    const pages = Buffer.concat([noise(pageUp(bytes.length + 1) - bytes.length), bytes]);
    const [address, size] = [end - pages.length, pages.length];
    // An earlier call may have mapped something there.
    this.memory.release({ address, size });
    this.memory.map({ address, size, protection: READ_WRITE, bytes: Buffer.from(pages) });
    this.buffers.push({ argument, address, pages, size: bytes.length });
    return end - bytes.length;
  }
}

function mayChange({ argument }: PlacedBuffer): boolean {
  return argument.type === "output" || ("changes" in argument && !!argument.changes);
}

const isCompared = (buffer: PlacedBuffer): boolean =>
  mayChange(buffer) && !("changes" in buffer.argument && buffer.argument.changes === "any");
