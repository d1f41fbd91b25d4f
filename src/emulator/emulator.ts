import { setImmediate } from "node:timers/promises";
import AsyncLock from "async-lock";
import { LRUCache } from "lru-cache";
import { type Engine, EngineError } from "./engine.js";
import { EngineCrash, Machine } from "./machine.js";
import { cloneProcess, type Process } from "./process.js";
import type { Program } from "./program.js";
import { type Observers, type Stop, Turn } from "./turn.js";

/** As input: the next read returns 0, as after Ctrl-D. */
export const END_OF_INPUT = null;

export interface RunOptions extends Observers {
  /** Count the instructions exactly, which makes the turn several times slower. */
  readonly count?: boolean;
  /** Instructions between checks of the clock. The turn's result does not depend on this. */
  readonly step?: number;
  /** Called every few milliseconds. Throw to end the turn, or throw `Killed` to end the process too. */
  readonly onSlice?: () => void;
}

export interface TurnResult {
  readonly output: Buffer;
  readonly stop: Stop;
  /** 0 unless they were counted. */
  readonly instructions: number;
}

/** Small, because a step of nothing but stores takes Unicorn far longer than most. */
export const STEP = 5000;
const SLICE_MS = 2;
/** A wasm engine takes 34 MB, and a native one 1 GB of address space. */
const MACHINES_MAX = 12;

/** Unicorn does not say how far a step got, so find the shortest step that stops as this one does. */
function countStep(machine: Machine, turn: Turn, count: number): number {
  machine.park();
  const { endOfInput, emptyPolls } = turn;
  const before = cloneProcess(turn.process);
  if (machine.step(turn, count)) return count;
  let [low, high] = [1, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const probe = Object.assign(new Turn(cloneProcess(before), endOfInput), { emptyPolls });
    if (machine.step(probe, middle)) low = middle + 1;
    else high = middle;
  }
  // A blocked svc is counted when it runs again.
  return turn.stop?.kind === "waiting" ? low - 1 : low;
}

/** Unicorn keeps what it has translated, so programs share a machine only if all their code is the same. */
function machineKeyOf({ executable, stops, hash }: Program): string {
  return ((executable.linking.interpreter || stops) && hash) || executable.hash;
}

/** Runs processes, on one machine for each executable. */
export class Emulator {
  private readonly machines: LRUCache<string, Machine>;
  private readonly failed = new WeakSet<Machine>();
  private readonly queues = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });

  constructor(
    readonly engine: Engine,
    machinesMax = MACHINES_MAX,
  ) {
    this.machines = new LRUCache({
      max: machinesMax,
      dispose: (machine, _, reason) => reason === "evict" && machine.close(),
    });
  }

  /** Gives the process input and runs it until it waits for more, exits or is killed. */
  async run(
    process: Process,
    input: Uint8Array | typeof END_OF_INPUT,
    options: RunOptions = {},
  ): Promise<TurnResult> {
    const { program } = process;
    const turn = Turn.begin(process, input, options);
    let instructions = 0;
    let used: Machine | undefined;
    while (!turn.stop) {
      const machine = this.machines.get(machineKeyOf(program));
      // This process's state may have been lost when its machine failed.
      if (used && this.failed.has(used)) throw new EngineError(this.engine);
      if (!machine) {
        await this.open(program);
        continue;
      }
      used = machine;
      instructions += this.runSlice(machine, turn, options);
      // However many long turns there are, one slice runs between I/O polls.
      if (!turn.stop) await this.queues.acquire("slice", () => setImmediate());
    }
    return { output: turn.output, stop: turn.stop, instructions };
  }

  /** Lends the program's machine to work that drives it directly. Nothing else may run meanwhile. */
  async lend<Result>(
    program: Program,
    work: (machine: Machine) => Promise<Result>,
  ): Promise<Result> {
    await this.open(program);
    const machine = this.machines.get(machineKeyOf(program)) as Machine;
    try {
      return await work(machine);
    } catch (cause) {
      throw this.discard(machine, program, cause);
    }
  }

  private runSlice(machine: Machine, turn: Turn, options: RunOptions): number {
    const { count, step = STEP, onSlice } = options;
    const { program } = turn.process;
    let instructions = 0;
    try {
      const began = performance.now();
      machine.switchTo(turn.process);
      const switched = performance.now();
      // A switch copies memory, which on wasm can outlast a slice and leave no time to run.
      const deadline = switched + Math.max(SLICE_MS, switched - began);
      do {
        if (count) {
          const ran = countStep(machine, turn, step);
          instructions += ran;
          if (ran === step) turn.charged += step;
        } else if (machine.step(turn, step)) {
          turn.charged += step;
        }
        machine.enforceLimit(turn);
      } while (!turn.stop && performance.now() < deadline);
      if (!turn.stop) machine.killIfThrown(turn, onSlice);
      const isAtStop = turn.stop?.kind === "exited" && turn.stop.isAtStop;
      if (turn.stop?.kind === "waiting" || isAtStop) machine.park();
      else if (turn.stop) machine.evict();
      return instructions;
    } catch (cause) {
      throw this.discard(machine, program, cause);
    }
  }

  /** After an exception the machine may be in any state. Returns the error to report. */
  private discard(machine: Machine, program: Program, error: unknown): unknown {
    this.failed.add(machine);
    this.machines.delete(machineKeyOf(program));
    // An engine that has crashed cannot be called again, even to close it.
    if (error instanceof EngineCrash) return new EngineError(this.engine, error.cause);
    machine.cpu.close();
    return error;
  }

  private open(program: Program): Promise<void> {
    return this.queues.acquire("opening", async () => {
      if (this.machines.has(machineKeyOf(program))) return;
      const { executable, stops } = program;
      const cpu = await this.engine.open(executable.file.architecture);
      this.machines.set(machineKeyOf(program), new Machine(cpu, executable, stops?.at));
    });
  }
}
