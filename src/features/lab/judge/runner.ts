/** Runs one solution on one case after another, and reads each outcome from outside the guest. */

import { setImmediate } from "node:timers/promises";
import { range } from "es-toolkit/math";
import { isEqual } from "es-toolkit/predicate";
import { shortened } from "../../../core/text.js";
import { type Architecture, writeRegister } from "../../../emulator/arch/architecture.js";
import { withoutThumbBit } from "../../../emulator/arch/thumb.js";
import { type Disassemble, loadDisassembler } from "../../../emulator/debug/disassembler.js";
import { STEP } from "../../../emulator/emulator.js";
import { EngineError } from "../../../emulator/engine.js";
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
import { argsOfCase, filesOfCase } from "../exercise/cases.js";
import { functionsOf, type Manifest } from "../exercise/manifest.js";
import { stopsAfter } from "./kit.js";
import type { Solution } from "./link.js";
import { Monitor } from "./monitor.js";
import type { Play, Scene } from "./tasks/task.js";
import { TASKS } from "./tasks/tasks.js";
import { type JudgeTools, type Outcome, summaryOf, type Trial } from "./trial.js";
import { observedText } from "./values.js";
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

export class Runner {
  readonly monitor: Monitor;
  private readonly architecture: Architecture;
  private readonly machine: Machine;
  /** The process at the solution's start. Each case with those arguments gets a copy, so libc starts only once. */
  private ready: { args: readonly string[]; process: Process } | undefined;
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
    private readonly cpu: Unicorn,
    disassemble: Disassemble,
    readonly solution: Solution,
    private readonly manifest: Manifest,
    private readonly isReference: boolean,
  ) {
    const { program, start, watched } = solution;
    this.architecture = program.executable.file.architecture;
    allowLaterHooks(cpu);
    cpu.hook_add(HOOK_MEM_INVALID, (_engine, _access, address) => {
      this.badAddress = Number(address);
      return false;
    });
    const { returned, flushed } = stopsAfter(start);
    this.machine = new Machine(
      cpu,
      program.executable,
      manifest.function ? [returned, flushed] : [],
    );
    this.monitor = new Monitor(cpu, solution, disassemble);
    for (const [address, name] of watched)
      cpu.hook_add(HOOK_CODE, () => this.noteCall(name), 0, address, address);
  }

  static async open(
    { emulator }: JudgeTools,
    solution: Solution,
    manifest: Manifest,
    isReference = false,
  ): Promise<Runner> {
    const disassemble = await loadDisassembler();
    const cpu = await emulator.engine.open(solution.program.executable.file.architecture);
    return new Runner(cpu, disassemble, solution, manifest, isReference);
  }

  async run(trial: Trial, judgeTools: JudgeTools): Promise<Outcome> {
    const [scene, play] = await this.prepare(trial, judgeTools);
    const earlierCost = trial.earlier ? this.lastCost : 0;
    const outcome = await this.runPrepared(scene, play);
    return { ...outcome, cost: outcome.cost + earlierCost };
  }

  /** The process as the case begins, for the debugger and for warnings. A function's ends when it returns. */
  async staged(trial: Trial, judgeTools: JudgeTools): Promise<Process> {
    const [{ turn }, play] = await this.prepare(trial, judgeTools);
    this.monitor.begin();
    await play.advance?.();
    this.machine.park();
    const stops = this.manifest.function
      ? { at: [stopsAfter(this.solution.start).returned] }
      : undefined;
    return { ...turn.process, program: { ...turn.process.program, stops } };
  }

  close(): void {
    // An engine that has crashed cannot be called again, even to close it.
    if (!this.hasCrashed) this.cpu.close();
  }

  private async runPrepared({ turn }: Scene, play: Play): Promise<Outcome> {
    [this.calls, this.badAddress, this.steps] = [[], 0, { begun: 0, whole: 0 }];
    this.monitor.begin();
    const { stop, ...ending } = await play.run();
    const { process } = turn;
    const { instructions, visited, surcharge, mistakes } = this.monitor.tally;
    const stepped = STEP * this.steps.whole;
    // A system call's bytes count in fractions, and a limit that is made from this must be whole.
    const charged = Math.ceil(turn.charged) + (this.isReference ? surcharge : 0);
    const setUp =
      COST.aCase + (COST.aKiB * totalSize(process.mappings.filter(({ bytes }) => bytes))) / 1024;
    const systemCalls = (charged - stepped - surcharge) / SYSTEM_CALL_DISCOUNT;
    this.lastCost = Math.ceil(Math.max(visited, stepped) + surcharge + systemCalls + setUp);
    // On 32-bit ARM only the convention asks for an aligned sp. On AArch64 the processor does.
    const isLenient = !this.manifest.convention && this.architecture.name === "arm";
    const counts = {
      mistakes: mistakes.filter(({ kind }) => !isLenient || kind !== "sp-call"),
      instructions,
      charged,
      surcharge,
      cost: this.lastCost,
      steps: this.steps.begun,
    };
    if (stop.kind === "killed") {
      const killed = {
        crash: summaryOf(stop.crash),
        isSlow: turn.charged >= process.program.limits.instructions,
      };
      return { ...ending, ...counts, killed, breach: this.causeOfCrash(process, play) };
    }
    const isWatched = this.solution.watched.size > 0 && !ending.ruling;
    const calls = isWatched ? [observedText("calls", this.calls.join("\n"))] : [];
    return { ...ending, ...counts, parts: ending.parts.toSpliced(-1, 0, ...calls) };
  }

  /** A solution that never gets to its start runs from the beginning in each case, and fails there. */
  private async startUp(args: readonly string[], judgeTools: JudgeTools): Promise<Process> {
    const { cpu, machine, monitor, solution } = this;
    if (this.ready && isEqual(this.ready.args, args)) return this.ready.process;
    const spawned = spawn(solution.program, ["a.out", ...args], SEED, solution.offset);
    const turn = Turn.begin(this.copy(spawned, STARTUP_MAX), new Uint8Array());
    const onStart = (): void => {
      turn.stop = { kind: "exited", status: 0, isAtStop: true };
      // The monitor's hook came first, and has counted a whole program's first instruction.
      this.startUpCount =
        monitor.tally.instructions - Number(functionsOf(this.manifest).length === 0);
      cpu.emu_stop();
    };
    const hook = cpu.hook_add(HOOK_CODE, onStart, 0, solution.start, solution.start);
    machine.evict();
    machine.switchTo(turn.process);
    monitor.observer = monitor.libraryObserver = undefined;
    monitor.begin();
    const stop = await this.finish(turn, judgeTools).finally(
      () => this.hasCrashed || cpu.hook_del(hook),
    );
    machine.park();
    monitor.hookSharedLibraries();
    this.ready = {
      args,
      process: stop.kind === "exited" && stop.isAtStop ? turn.process : spawned,
    };
    return this.ready.process;
  }

  private copy(process: Process, instructions: number): Process {
    const { program } = this.solution;
    const limits = { ...program.limits, instructions };
    return { ...cloneProcess(process), program: { ...program, limits } };
  }

  /** The process after a call, and back at the start. */
  private async after(trial: Trial, judgeTools: JudgeTools): Promise<Process> {
    const [scene, play] = await this.prepare(trial, judgeTools);
    await this.runPrepared(scene, play);
    play.release?.();
    writeRegister(this.architecture, this.cpu, "pc", BigInt(this.solution.start));
    this.machine.park();
    return scene.turn.process;
  }

  private async prepare(trial: Trial, judgeTools: JudgeTools): Promise<[Scene, Play]> {
    const { cpu, machine, architecture, manifest, solution, monitor } = this;
    const { values, earlier, limit } = trial;
    const start = await (earlier
      ? this.after({ values: earlier, limit }, judgeTools)
      : this.startUp(argsOfCase(manifest, values), judgeTools));
    const process = this.copy(start, limit);
    for (const [name, bytes] of filesOfCase(manifest, values))
      process.kernel.files.set(name, bytes);
    machine.evict();
    machine.switchTo(process);
    const output: Buffer[] = [];
    const turn = Turn.begin(process, new Uint8Array(), {
      // Only standard output is compared, but a transcript shows all that a terminal would.
      onWrite: (descriptor, bytes) =>
        (descriptor === STDOUT || manifest.task === "open") && output.push(bytes),
    });
    const finish = (): Promise<Stop> => this.finish(turn, judgeTools);
    const scene = {
      judgeTools,
      cpu,
      architecture,
      solution,
      manifest,
      monitor,
      trial,
      turn,
      output,
      finish,
    };
    try {
      return [scene, TASKS[manifest.task](scene)];
    } catch (error) {
      if (!(error instanceof Killed)) throw error;
      return [
        scene,
        { run: async () => ({ stop: { kind: "killed", crash: error.fault }, parts: [] }) },
      ];
    }
  }

  private async finish(turn: Turn, { emulator, check }: JudgeTools): Promise<Stop> {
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
        throw new EngineError(emulator.engine, error.cause);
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

  private causeOfCrash(process: Process, play: Play): Breach | undefined {
    const { architecture, cpu, solution, badAddress } = this;
    const names = shortened(functionsOf(this.manifest).join(" / "), 100);
    if (withoutThumbBit(architecture.resumeAddress(cpu)) === solution.trap)
      return { kind: names ? "no-return-instruction" : "no-exit", names };
    const { limit, top } = stackBoundsOf(process);
    const uncut = badAddress + solution.offset;
    if (solution.offset > 0 && uncut >= limit && uncut < top)
      return { kind: "cut-pointer", names: "sp" };
    return play.causeOfBadAccess?.(badAddress);
  }

  private noteCall(name: string): void {
    const passed = range(this.manifest.calls[name] ?? 0).map((index) =>
      BigInt.asIntN(32, this.architecture.argument(this.cpu, index)),
    );
    this.calls.push(`${name}(${passed.join(", ")})`);
    this.monitor.tally.surcharge += COST.aCall;
  }
}
