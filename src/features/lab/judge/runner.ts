/** Runs one solution on one case after another, and reads each outcome from outside the guest. */

import { setImmediate } from "node:timers/promises";
import { range } from "es-toolkit/math";
import { AddressSpace } from "../../../emulator/address-space.js";
import { type Architecture, writeRegister } from "../../../emulator/arch/architecture.js";
import { withoutThumbBit } from "../../../emulator/arch/thumb.js";
import { type Disassemble, loadDisassembler } from "../../../emulator/debug/disassembler.js";
import { STEP } from "../../../emulator/emulator.js";
import { type Engine, EngineError } from "../../../emulator/engine.js";
import { stackBoundsOf, totalSize } from "../../../emulator/layout.js";
import { Killed } from "../../../emulator/limits.js";
import { EngineCrash, Machine } from "../../../emulator/machine.js";
import { cloneProcess, type Process } from "../../../emulator/process.js";
import { spawn } from "../../../emulator/spawn.js";
import { type Stop, Turn } from "../../../emulator/turn.js";
import {
  allowLaterHooks,
  HOOK_CODE,
  HOOK_MEM_INVALID,
  type Unicorn,
} from "../../../emulator/unicorn.js";
import { INPUT, isFileName, type Manifest } from "../exercise/manifest.js";
import { Call } from "./call.js";
import { type Solution, stopsAfter } from "./link.js";
import { Monitor } from "./monitor.js";
import { type Check, type JudgeTools, type Outcome, summaryOf, type Trial } from "./trial.js";
import { type Observed, observedText, withoutTrailingSpace } from "./values.js";
import type { Breach } from "./verdict.js";

/** glibc takes about a tenth of this to reach `main`. */
const STARTUP_MAX = 3_000_000;
/** In instructions: setting a case up, each KiB of memory that it copies, and noting a call. */
const COST = { aCase: 1000, aKiB: 12, aCall: 8 };
/** The limit on a case charges a system call about this many times what it costs beside a hooked instruction. */
const SYSTEM_CALL_DISCOUNT = 32;
const YIELD_EVERY_MS = 20;
const STDOUT = 1;
/** A solution's clock and random numbers are the same on every run, so that a count can be repeated. */
const SEED = new Uint8Array(32);

interface Prepared {
  readonly process: Process;
  readonly call?: Call;
  /** The process has no memory left for the arguments. */
  readonly stop?: Stop;
}

type Ending = Pick<Outcome, "parts" | "breach" | "killed">;

export class Runner {
  private readonly architecture: Architecture;
  private readonly machine: Machine;
  private readonly monitor: Monitor;
  private readonly stops: ReturnType<typeof stopsAfter>;
  /** The process at the solution's start. Each case gets a copy, so libc starts only once. */
  private ready: Process;
  /** The submitted instructions that ran before that, as a constructor's do. */
  startUpCount = 0;
  private calls: string[] = [];
  /** Where the case last touched unmapped memory. */
  private badAddress = 0;
  /** Of the run under way: how many steps it has begun, and how many of them ran whole. */
  private steps = { begun: 0, whole: 0 };
  private yieldedAt = performance.now();
  /** The cost of the latest call or program. */
  lastCost = 0;
  /** The engine itself has failed, and can run nothing more. */
  hasCrashed = false;

  /** @param isReference it may use costly instructions freely, and the solutions' limits follow it */
  private constructor(
    private readonly engine: Engine,
    private readonly cpu: Unicorn,
    disassemble: Disassemble,
    readonly solution: Solution,
    private readonly manifest: Manifest,
    private readonly isReference: boolean,
  ) {
    const { program, start, watched, offset } = solution;
    this.architecture = program.executable.file.architecture;
    this.stops = stopsAfter(start);
    allowLaterHooks(cpu);
    cpu.hook_add(HOOK_MEM_INVALID, (_engine, _access, address) => {
      this.badAddress = Number(address);
      return false;
    });
    const stops = manifest.function ? [this.stops.returned, this.stops.flushed] : [];
    this.machine = new Machine(cpu, program.executable, stops);
    this.monitor = new Monitor(cpu, solution, disassemble);
    for (const [address, name] of watched)
      cpu.hook_add(HOOK_CODE, () => this.noteCall(name), 0, address, address);
    this.ready = spawn(program, ["a.out"], SEED, offset);
  }

  static async open(
    { engine, check }: JudgeTools,
    solution: Solution,
    manifest: Manifest,
    isReference = false,
  ): Promise<Runner> {
    const disassemble = await loadDisassembler();
    const cpu = await engine.open(solution.program.executable.file.architecture);
    const runner = new Runner(engine, cpu, disassemble, solution, manifest, isReference);
    await runner.startUp(check).catch((error) => {
      runner.close();
      throw error;
    });
    return runner;
  }

  /** In any of the cases that have been run. */
  get hasCalledLibrary(): boolean {
    return this.monitor.hasCalledLibrary;
  }

  async run(trial: Trial, check: Check): Promise<Outcome> {
    const prepared = await this.prepare(trial, check);
    const earlierCost = trial.earlier ? this.lastCost : 0;
    const outcome = await this.runPrepared(prepared, check);
    return { ...outcome, cost: outcome.cost + earlierCost };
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

  private async runPrepared({ process, call, stop }: Prepared, check: Check): Promise<Outcome> {
    const writes: Buffer[] = [];
    const turn = Turn.begin(process, new Uint8Array(), {
      onWrite: (descriptor, bytes) => descriptor === STDOUT && writes.push(bytes),
    });
    turn.stop ??= stop;
    [this.calls, this.badAddress, this.steps] = [[], 0, { begun: 0, whole: 0 }];
    this.monitor.begin();
    const ending = await this.runToEnd(turn, call, check);
    const { instructions, visited, surcharge, mistakes } = this.monitor.tally;
    const stepped = STEP * this.steps.whole;
    const charged = turn.charged + (this.isReference ? surcharge : 0);
    const setUp =
      COST.aCase + (COST.aKiB * totalSize(process.mappings.filter(({ bytes }) => bytes))) / 1024;
    const systemCalls = (charged - stepped - surcharge) / SYSTEM_CALL_DISCOUNT;
    this.lastCost = Math.ceil(Math.max(visited, stepped) + surcharge + systemCalls + setUp);
    const output: Observed = { kind: "output", bytes: withoutTrailingSpace(Buffer.concat(writes)) };
    return {
      ...ending,
      parts: [...ending.parts, output],
      mistakes,
      instructions,
      charged,
      surcharge,
      cost: this.lastCost,
      steps: this.steps.begun,
    };
  }

  private async runToEnd(turn: Turn, call: Call | undefined, check: Check): Promise<Ending> {
    const { cpu, architecture, manifest, stops } = this;
    let stop = await this.finish(turn, check);
    const parts: Observed[] = [];
    let breach: Breach | undefined;
    if (stop.kind === "exited" && call) {
      if (!stop.isAtStop || architecture.resumeAddress(cpu) !== stops.returned)
        return { parts, breach: { kind: "no-return", names: manifest.function ?? "" } };
      parts.push(...call.parts);
      breach = call.breach;
      // libc's flush needs a sound stack, which the solution may not have left.
      architecture.setStackPointer(cpu, call.sp);
      writeRegister(architecture, cpu, "pc", BigInt(stops.flush));
      turn.stop = undefined;
      stop = await this.finish(turn, check);
    } else if (stop.kind === "exited" && manifest.result) {
      parts.push(observedText("status", String(stop.status)));
    }
    if (stop.kind === "killed") {
      const isSlow = turn.charged >= turn.process.program.limits.instructions;
      const killed = { crash: summaryOf(stop.crash), isSlow };
      return { parts: [], breach: this.causeOfCrash(turn.process, call), killed };
    }
    if (this.solution.watched.size > 0) parts.push(observedText("calls", this.calls.join("\n")));
    return { parts, breach };
  }

  /** A solution that never gets to its start runs from the beginning in each case, and fails there. */
  private async startUp(check: Check): Promise<void> {
    const { cpu, machine, monitor, solution } = this;
    const turn = Turn.begin(this.copy(this.ready, STARTUP_MAX), new Uint8Array());
    let count = 0;
    const onStart = (): void => {
      turn.stop = { kind: "exited", status: 0, isAtStop: true };
      // The monitor's hook came first, and has counted a whole program's first instruction.
      count = monitor.tally.instructions - Number(!this.manifest.function);
      cpu.emu_stop();
    };
    const hook = cpu.hook_add(HOOK_CODE, onStart, 0, solution.start, solution.start);
    await this.finish(turn, check);
    cpu.hook_del(hook);
    machine.park();
    monitor.hookSharedLibraries();
    if (turn.stop?.kind === "exited" && turn.stop.isAtStop)
      [this.ready, this.startUpCount] = [turn.process, count];
  }

  private copy(process: Process, instructions: number): Process {
    const { program } = this.solution;
    const limits = { ...program.limits, instructions };
    return { ...cloneProcess(process), program: { ...program, limits } };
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

  private async prepare(trial: Trial, check: Check): Promise<Prepared> {
    const { cpu, machine, architecture, manifest, solution } = this;
    const { values, earlier, limit } = trial;
    const start = earlier ? await this.after({ values: earlier, limit }, check) : this.ready;
    const process = this.copy(start, limit);
    const { kernel } = process;
    kernel.unreadInput = Buffer.from(String(values[INPUT] ?? ""));
    kernel.isInputClosed = true;
    for (const name of Object.keys(values).filter(isFileName))
      kernel.files.set(name, Buffer.from(String(values[name])));
    machine.evict();
    machine.switchTo(process);
    if (!manifest.function) return { process };
    const memory = new AddressSpace(cpu, process);
    try {
      const call = new Call(cpu, memory, architecture, manifest, trial, solution.offset);
      return { process, call };
    } catch (error) {
      if (!(error instanceof Killed)) throw error;
      return { process, stop: { kind: "killed", crash: error.fault } };
    }
  }

  private async finish(turn: Turn, check: Check): Promise<Stop> {
    const { machine, monitor, steps } = this;
    while (!turn.stop) {
      const { surcharge } = monitor.tally;
      try {
        steps.begun++;
        if (machine.step(turn, STEP)) {
          turn.charged += STEP;
          steps.whole++;
        }
      } catch (error) {
        if (!(error instanceof EngineCrash)) throw error;
        this.hasCrashed = true;
        throw new EngineError(this.engine, error.cause);
      }
      monitor.dropSpentHook();
      if (!this.isReference) {
        turn.charged += monitor.tally.surcharge - surcharge;
        if (monitor.isOverwhelmed) turn.charged += turn.process.program.limits.instructions;
      }
      machine.enforceLimit(turn);
      if (performance.now() < this.yieldedAt + YIELD_EVERY_MS) continue;
      await setImmediate();
      check();
      this.yieldedAt = performance.now();
    }
    return turn.stop;
  }

  private causeOfCrash(process: Process, call: Call | undefined): Breach | undefined {
    const { architecture, cpu, solution, badAddress } = this;
    if (withoutThumbBit(architecture.resumeAddress(cpu)) === solution.trap)
      return call
        ? { kind: "no-return-instruction", names: this.manifest.function ?? "" }
        : { kind: "no-exit", names: "" };
    const { limit, top } = stackBoundsOf(process);
    const uncut = badAddress + solution.offset;
    if (solution.offset > 0 && uncut >= limit && uncut < top)
      return { kind: "cut-pointer", names: "sp" };
    return call?.causeOfBadAccess(badAddress);
  }

  private noteCall(name: string): void {
    const passed = range(this.manifest.calls[name] ?? 0).map((index) =>
      BigInt.asIntN(32, this.architecture.argument(this.cpu, index)),
    );
    this.calls.push(`${name}(${passed.join(", ")})`);
    this.monitor.tally.surcharge += COST.aCall;
  }
}
