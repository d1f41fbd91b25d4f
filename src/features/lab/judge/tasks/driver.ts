/** The teacher's `main` calls the solution. Each call is checked, and what is printed during one is kept apart. */

import { shortened } from "../../../../core/text.js";
import {
  calleeSavedOf,
  readRegister,
  writeRegister,
} from "../../../../emulator/arch/architecture.js";
import { withoutThumbBit } from "../../../../emulator/arch/thumb.js";
import type { KnownInstruction } from "../monitor.js";
import type { DriverCalls } from "../trial.js";
import type { Breach } from "../verdict.js";
import { programTask } from "./program.js";
import { asOutput, type Scene, type Task } from "./task.js";

/** In instructions: reading and writing the registers around a call. */
const CALL_COST = 200;
const NOISE = 0x5a3c_96e1_c3a5_1e00n;
const NEWLINE = 10;

/** A call that has not returned. */
interface Frame {
  readonly name: string;
  readonly returnTo: number;
  readonly sp: number;
  /** The caller's registers, and what the function found in them. */
  readonly callers?: ReadonlyMap<string, bigint>;
  readonly found?: ReadonlyMap<string, bigint>;
}

class Calls {
  readonly counts: DriverCalls = { latest: 0, byLine: [] };
  breach: Breach | undefined;
  readonly byDriver: Buffer[] = [];
  readonly byFunctions: Buffer[] = [];
  /** The call at which to stop. */
  stopsAt: number | undefined;
  private readonly frames: Frame[] = [];
  private isInOwnCode = false;
  /** The latest instruction's address, if it was a shared library's. */
  private inLibraryAt: number | undefined;

  constructor(private readonly scene: Scene) {}

  /** The function that ended the program, if one did. */
  get unreturned(): string | undefined {
    return this.isInOwnCode ? this.frames.at(-1)?.name : undefined;
  }

  visit(next: KnownInstruction, last?: KnownInstruction): void {
    const { address, owner } = next;
    const top = this.frames.at(-1);
    if (owner !== "library") this.isInOwnCode = owner === "own";
    const hasJumpedBack = last?.owner !== "own" || last.kind === "return" || last.kind === "leave";
    if (address === top?.returnTo && hasJumpedBack) this.leave(top);
    // A driver's callback has left by longjmp.
    else if (top && owner === "kit" && last?.owner === "library" && this.sp > top.sp) this.pop();
    const name = this.scene.solution.functions.get(address);
    if (name && (last?.owner === "kit" || this.isCalledByLibrary)) this.enter(name, "outside");
    else if (name && last?.kind === "call") this.enter(name, "solution");
    this.inLibraryAt = undefined;
  }

  visitLibrary(address: number): void {
    const top = this.frames.at(-1);
    if (address === top?.returnTo) this.leave(top);
    this.inLibraryAt = address;
  }

  /** Gives what has been printed since the last time to whoever was running. */
  collect(): void {
    const bytes = Buffer.concat(this.scene.output.splice(0));
    if (bytes.length === 0) return;
    if (this.frames.length > 0) return void this.byFunctions.push(bytes);
    this.byDriver.push(bytes);
    for (const byte of bytes) if (byte === NEWLINE) this.counts.byLine.push(this.counts.latest);
  }

  private get sp(): number {
    return this.scene.architecture.stackPointer(this.scene.cpu);
  }

  private get returnAddress(): number {
    return withoutThumbBit(Number(readRegister(this.scene.architecture, this.scene.cpu, "lr")));
  }

  /** A return from libc may land on a function's label too. Only a call sets lr to just after itself. */
  private get isCalledByLibrary(): boolean {
    return !!this.inLibraryAt && [2, 4].includes(this.returnAddress - this.inLibraryAt);
  }

  private pop(): void {
    this.collect();
    this.frames.pop();
  }

  private enter(name: string, caller: "outside" | "solution"): void {
    const { architecture, cpu, manifest, monitor, turn } = this.scene;
    this.collect();
    if (this.frames.length === 0 && ++this.counts.latest === this.stopsAt) {
      turn.stop = { kind: "exited", status: 0, isAtStop: true };
      cpu.emu_stop();
      return;
    }
    monitor.tally.surcharge += CALL_COST;
    const frame = { name, returnTo: this.returnAddress, sp: this.sp };
    if (!manifest.convention) return void this.frames.push(frame);
    const callers = calleeSavedOf(architecture, cpu);
    // A register that the driver does not use must be kept too, whatever it happens to hold.
    if (caller === "outside")
      this.write([...callers.keys()].map((register, index) => [register, NOISE + BigInt(index)]));
    this.frames.push({ ...frame, callers, found: calleeSavedOf(architecture, cpu) });
  }

  /** The driver gets its registers back, so that it goes on to show whether the answers are right. */
  private leave({ name, sp, callers, found }: Frame): void {
    const { architecture, cpu } = this.scene;
    this.pop();
    if (!callers || !found) return;
    const now = calleeSavedOf(architecture, cpu);
    const lost = [...found].flatMap(([register, value]) =>
      now.get(register) === value ? [] : register,
    );
    if (!this.breach && (lost.length > 0 || this.sp !== sp)) {
      const names = shortened(lost.join(", ") || "sp", 100);
      this.breach = { kind: lost.length > 0 ? "registers" : "sp", names, function: name };
      this.counts.breached = this.counts.latest;
    }
    this.write([...callers]);
    architecture.setStackPointer(cpu, sp);
  }

  private write(values: readonly [string, bigint][]): void {
    const { architecture, cpu } = this.scene;
    for (const [name, value] of values)
      if (name.startsWith("d")) architecture.setFloat(cpu, Number(name.slice(1)), value);
      else writeRegister(architecture, cpu, name, value);
  }
}

export const driverTask: Task = (scene) => {
  const calls = new Calls(scene);
  const program = programTask(scene);
  scene.monitor.observer = (next, last) => calls.visit(next, last);
  scene.monitor.libraryObserver = (address) => calls.visitLibrary(address);
  return {
    async run() {
      const { stop, parts } = await program.run();
      calls.collect();
      const names = stop.kind === "exited" && calls.unreturned;
      const printed = [asOutput(calls.byDriver), asOutput(calls.byFunctions, "printed")];
      const breach = names ? ({ kind: "no-return", names } as const) : calls.breach;
      return {
        stop,
        parts: [...(names ? [] : parts.slice(0, -1)), ...printed],
        breach,
        calls: calls.counts,
      };
    },
    async advance() {
      calls.stopsAt = scene.trial.call;
      if (calls.stopsAt) await scene.finish();
    },
  };
};
