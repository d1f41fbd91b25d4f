/** Runs one solution on one case after another, and reads each outcome from outside the guest. */

import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { range } from "es-toolkit/math";
import { AddressSpace } from "../../emulator/address-space.js";
import type { Architecture } from "../../emulator/arch/architecture.js";
import { writeRegister } from "../../emulator/arch/architecture.js";
import { withoutThumbBit } from "../../emulator/arch/thumb.js";
import { withoutRemedy } from "../../emulator/crash.js";
import { STEP } from "../../emulator/emulator.js";
import { type Engine, EngineError } from "../../emulator/engine.js";
import { contains, endOf } from "../../emulator/layout.js";
import { EngineCrash, Machine } from "../../emulator/machine.js";
import { cloneProcess, drawRandom, type Process } from "../../emulator/process.js";
import { spawn } from "../../emulator/spawn.js";
import type { Stop } from "../../emulator/turn.js";
import { Turn } from "../../emulator/turn.js";
import {
  allowLaterHooks,
  HOOK_CODE,
  HOOK_MEM_INVALID,
  type Unicorn,
} from "../../emulator/unicorn.js";
import { type Case, INPUT, isFileName, type Manifest } from "../exercise/manifest.js";
import { Call } from "./call.js";
import { type Solution, stopsAfter } from "./link.js";
import { showOutput } from "./values.js";
import type { Breach, Part } from "./verdict.js";

/** glibc takes about a tenth of this to reach `main`. */
const STARTUP_MAX = 3_000_000;
const CALLS_NOTED = 1000;
const YIELD_EVERY_MS = 20;
const STDOUT = 1;
/** A solution's clock and random numbers are the same on every run, so that a count can be repeated. */
const SEED = new Uint8Array(32);

/** One run of a solution. */
export interface Trial {
  readonly values: Case;
  /** For a function: a case that it is called on first, in the same process. */
  readonly earlier?: Case;
  /** How many instructions a call may take. */
  readonly limit: number;
}

export interface Outcome {
  /** Only the output, if the solution did not get to its end. */
  readonly parts: readonly Part[];
  readonly breach?: Breach;
  readonly killed?: { readonly report: string; readonly isSlow: boolean };
  /** The instructions that count against the limit, with libc's and a charge for each system call. */
  readonly charged: number;
}

interface Prepared {
  readonly process: Process;
  readonly call?: Call;
}

/** Throws to abandon the work. That is never a verdict. */
export type Check = () => void;

/** The report's cause and place, less what is about games, the judge's own call and the registers' noise. */
function summaryOf(report: string): string {
  return withoutRemedy(report)
    .replace(" a turn without asking for input", "")
    .replace(/^((?!pc )\w+ +0x.*|Probably called from back_in_the_judge.*)\n?/gm, "")
    .trimEnd();
}

export class Runner {
  private readonly architecture: Architecture;
  private readonly machine: Machine;
  private readonly stops: ReturnType<typeof stopsAfter>;
  /** The process at the solution's start. Each case gets a copy, so libc starts only once. */
  private ready: Process;
  /** The submitted instructions that ran before that, as a constructor's do. */
  private startUpCount = 0;
  private calls: string[] = [];
  /** Of the case's latest access to unmapped memory. */
  private badAddress = 0;
  private yieldedAt = performance.now();
  /** All that the engine has run so far, to the nearest step. */
  instructionsRun = 0;
  /** The engine itself has failed, and can run nothing more. */
  hasCrashed = false;

  private constructor(
    private readonly engine: Engine,
    private readonly cpu: Unicorn,
    readonly solution: Solution,
    private readonly manifest: Manifest,
  ) {
    const { program, start, watched } = solution;
    this.architecture = program.executable.file.architecture;
    this.stops = stopsAfter(start);
    allowLaterHooks(cpu);
    cpu.hook_add(HOOK_MEM_INVALID, (_engine, _access, address) => {
      this.badAddress = Number(address);
      return false;
    });
    this.machine = new Machine(
      cpu,
      program.executable,
      manifest.function ? [this.stops.returned, this.stops.flushed] : [],
    );
    for (const [address, name] of watched)
      cpu.hook_add(HOOK_CODE, () => this.noteCall(name), 0, address, address);
    this.ready = spawn(program, ["a.out"], SEED);
  }

  static async open(
    engine: Engine,
    solution: Solution,
    manifest: Manifest,
    check: Check,
  ): Promise<Runner> {
    const runner = new Runner(
      engine,
      await engine.open(solution.program.executable.file.architecture),
      solution,
      manifest,
    );
    await runner.startUp(check).catch((error) => {
      runner.close();
      throw error;
    });
    return runner;
  }

  async run(trial: Trial, check: Check): Promise<Outcome> {
    return this.runPrepared(await this.prepare(trial, check), check);
  }

  private async runPrepared({ process, call }: Prepared, check: Check): Promise<Outcome> {
    const { cpu, architecture, manifest, stops } = this;
    const writes: Buffer[] = [];
    const turn = Turn.begin(process, new Uint8Array(), {
      onWrite: (descriptor, bytes) => descriptor === STDOUT && writes.push(bytes),
    });
    [this.calls, this.badAddress] = [[], 0];
    let stop = await this.finish(turn, check);
    const parts: Part[] = [];
    let breach: Breach | undefined;
    if (stop.kind === "exited" && call) {
      if (!stop.isAtStop || architecture.resumeAddress(cpu) !== stops.returned)
        return {
          parts,
          breach: { kind: "no-return", names: manifest.function ?? "" },
          charged: turn.charged,
        };
      parts.push(...call.parts);
      breach = call.breach;
      // libc's flush needs a sound stack, which the solution may not have left.
      architecture.setStackPointer(cpu, call.sp);
      writeRegister(architecture, cpu, "pc", BigInt(stops.flush));
      turn.stop = undefined;
      stop = await this.finish(turn, check);
    } else if (stop.kind === "exited" && manifest.result) {
      parts.push({ kind: "status", text: String(stop.status) });
    }
    const { charged } = turn;
    const output: Part = { kind: "output", text: showOutput(Buffer.concat(writes)) };
    if (stop.kind === "killed") {
      const isSlow = charged >= process.program.limits.instructions;
      const killed = { report: summaryOf(stop.reason), isSlow };
      return { parts: [output], breach: this.causeOfCrash(call), killed, charged };
    }
    if (this.solution.watched.size > 0) parts.push({ kind: "calls", text: this.calls.join("\n") });
    return { parts: [...parts, output], breach, charged };
  }

  /** How many of the submitted instructions the work runs. Counting slows the engine, so only a pass is counted. */
  async count(work: () => Promise<unknown>): Promise<number> {
    const { own } = this.solution;
    let instructions = this.startUpCount;
    const note = (_: unknown, address: number | bigint): void => {
      if (own.some((each) => contains(each, Number(address)))) instructions++;
    };
    const [first, end] = [
      Math.min(...own.map(({ address }) => address)),
      Math.max(...own.map(endOf)),
    ];
    const hook = this.cpu.hook_add(HOOK_CODE, note, 0, first, end - 1);
    await work();
    this.cpu.hook_del(hook);
    return instructions;
  }

  /** The process as the case begins, for the debugger and for warnings. It ends when the function returns. */
  async staged(trial: Trial, check: Check): Promise<Process> {
    const { process } = await this.prepare(trial, check);
    this.machine.park();
    const stops = this.manifest.function ? { at: [this.stops.returned] } : undefined;
    return { ...process, program: { ...process.program, stops } };
  }

  close(): void {
    // An engine that has crashed cannot be called again, even to close it.
    if (!this.hasCrashed) this.cpu.close();
  }

  /** A solution that never gets to its start runs from the beginning in each case, and fails there. */
  private async startUp(check: Check): Promise<void> {
    const { cpu, machine, solution } = this;
    const turn = Turn.begin(this.copy(this.ready, STARTUP_MAX), new Uint8Array());
    const onStart = (): void => {
      turn.stop = { kind: "exited", status: 0, isAtStop: true };
      cpu.emu_stop();
    };
    const hook = cpu.hook_add(HOOK_CODE, onStart, 0, solution.start, solution.start);
    const count = await this.count(() => this.finish(turn, check));
    cpu.hook_del(hook);
    machine.park();
    if (turn.stop?.kind === "exited" && turn.stop.isAtStop)
      [this.ready, this.startUpCount] = [turn.process, count];
  }

  private copy(process: Process, instructions: number): Process {
    const { program } = this.solution;
    return {
      ...cloneProcess(process),
      program: { ...program, limits: { ...program.limits, instructions } },
    };
  }

  /** The process after a call, and back at the start. */
  private async after(trial: Trial, check: Check): Promise<Process> {
    const prepared = await this.prepare(trial, check);
    await this.runPrepared(prepared, check);
    prepared.call?.release();
    writeRegister(this.architecture, this.cpu, "pc", BigInt(this.solution.start));
    this.machine.park();
    return prepared.process;
  }

  private async prepare({ values, earlier, limit }: Trial, check: Check): Promise<Prepared> {
    const { cpu, machine, architecture, manifest } = this;
    const process = this.copy(
      earlier ? await this.after({ values: earlier, limit }, check) : this.ready,
      limit,
    );
    const { kernel } = process;
    kernel.unreadInput = Buffer.from(String(values[INPUT] ?? ""));
    kernel.isInputClosed = true;
    for (const name of Object.keys(values).filter(isFileName))
      kernel.files.set(name, Buffer.from(String(values[name])));
    machine.evict();
    machine.switchTo(process);
    if (!manifest.function) return { process };
    // The noise differs from case to case, and is the same each time for one case.
    const stream = { seed: createHash("sha256").update(JSON.stringify(values)).digest(), draws: 0 };
    const memory = new AddressSpace(cpu, process);
    return {
      process,
      call: new Call(cpu, memory, architecture, manifest, values, (size) =>
        drawRandom(stream, size),
      ),
    };
  }

  private async finish(turn: Turn, check: Check): Promise<Stop> {
    while (!turn.stop) {
      try {
        if (this.machine.step(turn, STEP)) {
          turn.charged += STEP;
          this.instructionsRun += STEP;
        }
      } catch (error) {
        if (!(error instanceof EngineCrash)) throw error;
        this.hasCrashed = true;
        throw new EngineError(this.engine, error.cause);
      }
      this.machine.enforceLimit(turn);
      if (performance.now() < this.yieldedAt + YIELD_EVERY_MS) continue;
      await setImmediate();
      check();
      this.yieldedAt = performance.now();
    }
    return turn.stop;
  }

  private causeOfCrash(call: Call | undefined): Breach | undefined {
    const isAtTrap =
      withoutThumbBit(this.architecture.resumeAddress(this.cpu)) === this.solution.trap;
    if (!isAtTrap) return call?.overrunAt(this.badAddress);
    return call
      ? { kind: "no-return-instruction", names: this.manifest.function ?? "" }
      : { kind: "no-exit", names: "" };
  }

  private noteCall(name: string): void {
    const passed = range(this.manifest.calls[name] ?? 0).map((index) =>
      BigInt.asIntN(32, this.architecture.argument(this.cpu, index)),
    );
    if (this.calls.length < CALLS_NOTED) this.calls.push(`${name}(${passed.join(", ")})`);
  }
}
